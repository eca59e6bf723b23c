//! The stage's colours. Those that the page shares are also in `www/src/ui/tokens.css`.

use macroquad::color::Color;
use regroup_ai::TeamId;
use regroup_engine::view::Cast;

pub const WHITE: Color = Color::from_hex(0xFFFFFF);
pub const NIGHT: Color = Color::from_hex(0x0D1322);
pub const TREASURE: Color = Color::from_hex(0xFFC65C);
pub const KEY: Color = Color::from_hex(0xB99CFF);
pub const PLATE: Color = Color::from_hex(0x6DB4FF);
pub const TROUBLE: Color = Color::from_hex(0xFF7A68);
pub const STUNNED: Color = Color::from_hex(0xB4BDD4);
/// Stone, bone and other things that must not catch the eye.
pub const QUIET: Color = Color::from_hex(0x7886B3);

pub fn team(cast: &Cast, team: TeamId) -> Color {
    u32::from_str_radix(cast.teams[team.index()].colour.trim_start_matches('#'), 16)
        .map_or(QUIET, Color::from_hex)
}

/// `from` at 0 and `to` at 1.
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), share))
}
