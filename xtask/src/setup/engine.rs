//! Firefox and WebKit, in which the main flows are tested too.

use std::{path::PathBuf, str::FromStr};

use anyhow::{Context, Result};
use which::which;
use xshell::Shell;

use super::{conda, debian};

/// A display without a screen, and OpenGL in software. Without them neither has WebGL on a Linux server.
const DISPLAY: [&str; 7] = ["xvfb", "xauth", "libgl1-mesa-dri", "libegl1", "libgl1", "libgles2", "libpci3"];

#[derive(Clone, Copy, Debug)]
pub enum Engine {
    Firefox,
    WebKit,
}

impl Engine {
    /// The name of its project in `tests/engines/`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Firefox => "firefox",
            Self::WebKit => "webkit",
        }
    }

    /// The paths of its programs, as the variables that the tests read.
    pub fn find_or_install(self, sh: &Shell) -> Result<Vec<(&'static str, PathBuf)>> {
        let (variable, program, package) = match self {
            Self::Firefox => ("REGROUP_FIREFOX", "firefox", "firefox-esr"),
            Self::WebKit => ("REGROUP_WEBKIT_DRIVER", "WebKitWebDriver", "webkit2gtk-driver"),
        };
        let wanted = sh.var_os(variable).unwrap_or_else(|| program.into());
        if (which(&wanted).is_err() || which("xvfb-run").is_err()) && debian::can_install(sh) {
            debian::install(sh, &[&[package][..], &DISPLAY].concat())?;
        }
        let path = which(&wanted).ok();
        let path = path.with_context(|| format!("{program} is neither on PATH nor named by {variable}"))?;

        let mut programs = vec![(variable, path)];
        if let Self::Firefox = self {
            programs.push(("REGROUP_GECKODRIVER", conda::tool(sh, "geckodriver", "0.37.1")?));
        }
        Ok(programs)
    }
}

impl FromStr for Engine {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        [Self::Firefox, Self::WebKit].into_iter().find(|it| it.name() == name).ok_or("give firefox or webkit")
    }
}
