//! Scenarios that push several limits at once. The benchmarks play them too.

use std::fmt::Write;

/// The sizes of one scenario. The default is a preset as it is, with one team coordinated.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    pub ground: Ground,
    /// Shared among the teams, beside those of the preset.
    pub agents: usize,
    /// That are coordinated. All but the first are new.
    pub teams: usize,
    pub are_allies: bool,
    pub coordination: &'static str,
    pub search: &'static str,
    pub heartbeat: f32,
    pub delay: f32,
    pub loss: f32,
    pub plans_at_once: usize,
    /// They are tried before the preset's own.
    pub skeletons: usize,
    pub tasks: usize,
    pub shape: Shape,
    /// Options and filters, and in a hunt script rules, each.
    pub rules: usize,
    pub transitions: usize,
    /// Flags in each base, or treasures.
    pub prizes: usize,
    /// Everyone sees without limit, and thinks and shoots as often as can be. Half of them are opponents.
    pub is_frantic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ground {
    Arena,
    WideArena,
    Museum,
    /// Like the next two, it is the largest map that there can be.
    Hall,
    /// One corridor that winds to and fro.
    Maze,
    /// With as many locked doors as there can be, one behind the other.
    Vaults,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Shape {
    /// All tasks are held at once, by a team that is one agent too small.
    OneShort,
    /// The same, with enough agents.
    Crowd,
    /// Each task waits for all before it.
    Chain,
}

pub const PLAIN: Recipe = Recipe {
    ground: Ground::Arena,
    agents: 0,
    teams: 1,
    are_allies: false,
    coordination: "ara",
    search: "published",
    heartbeat: 0.25,
    delay: 0.1,
    loss: 0.0,
    plans_at_once: 1,
    skeletons: 0,
    tasks: 0,
    shape: Shape::OneShort,
    rules: 0,
    transitions: 0,
    prizes: 3,
    is_frantic: false,
};

const HORDE: Recipe =
    Recipe { ground: Ground::WideArena, agents: 1200, prizes: 300, is_frantic: true, ..PLAIN };
const THRONG: Recipe = Recipe { ground: Ground::Museum, agents: 1994, ..PLAIN };

/// Each pushes in another direction, and all of them are accepted.
pub const CASES: [(&str, Recipe); 10] = [
    ("64 tasks, one agent short", Recipe { agents: 100, skeletons: 1, tasks: 64, ..PLAIN }),
    ("200 such skeletons", Recipe { agents: 100, skeletons: 200, tasks: 64, ..PLAIN }),
    ("64 transitions, 1,200 fighters", Recipe { coordination: "solo", transitions: 64, ..HORDE }),
    ("1,200 fighters, messages of 10 s at every tick", Recipe { heartbeat: 0.03, delay: 10.0, ..HORDE }),
    ("2,000 thieves by `ara`", THRONG),
    ("2,000 thieves by `contract-net`", Recipe { coordination: "contract-net", ..THRONG }),
    (
        "13 allied contract nets",
        Recipe { agents: 400, teams: 13, are_allies: true, coordination: "contract-net", ..PLAIN },
    ),
    (
        "250 rules of each kind, 2,000 thieves",
        Recipe { rules: 250, plans_at_once: 64, is_frantic: true, ..THRONG },
    ),
    (
        "2,000 `solo` thieves, 256 treasures, the largest map",
        Recipe { ground: Ground::Hall, coordination: "solo", prizes: 256, is_frantic: true, ..THRONG },
    ),
    (
        "64 doors, 64 plans at once",
        Recipe {
            ground: Ground::Vaults,
            agents: 200,
            prizes: 256,
            plans_at_once: 64,
            search: "best",
            ..PLAIN
        },
    ),
];

const SIDE: usize = 256;

impl Recipe {
    pub fn drawn(seed: u32) -> Self {
        let mut count = 0_u32;
        let mut below = |end: usize| {
            count += 1;
            (xxhash_rust::xxh3::xxh3_64(&[seed, count].map(u32::to_le_bytes).concat()) % end as u64) as usize
        };
        macro_rules! pick {
            ($($choice:expr),*) => {{ let choices = [$($choice),*]; choices[below(choices.len())] }};
        }
        use Ground::{Arena, Hall, Maze, Museum, Vaults, WideArena};
        let ground = pick![Arena, Arena, WideArena, WideArena, Museum, Hall, Maze, Vaults];
        Self {
            ground,
            agents: pick![20, 70, 300, 1000, 1980],
            teams: pick![1, 1, 3, 13],
            are_allies: pick![false, true],
            coordination: pick!["ara", "ara", "contract-net", "contract-net", "fixed", "solo"],
            search: pick!["published", "best"],
            heartbeat: pick![0.03, 0.25, 0.25],
            delay: pick![0.0, 0.1, 0.1, 1.0, 10.0],
            loss: pick![0.0, 0.0, 0.3],
            plans_at_once: pick![1, 64],
            skeletons: pick![0, 1, 30, 200],
            tasks: pick![4, 20, 64],
            shape: pick![Shape::OneShort, Shape::Crowd, Shape::Chain],
            rules: pick![0, 0, 20, 250],
            transitions: pick![0, 0, 8, 64],
            prizes: if matches!(ground, Arena | WideArena) { pick![3, 300, 1000] } else { pick![4, 256] },
            is_frantic: pick![false, true],
        }
    }

    pub fn text(&self) -> String {
        let mut lines = if self.is_hunt() { self.hunt() } else { self.arena() };
        lines.extend(
            self.cast().into_iter().chain(self.plans()).chain(self.rules()).chain(self.transitions()),
        );
        lines.join("\n")
    }

    fn is_hunt(&self) -> bool {
        !matches!(self.ground, Ground::Arena | Ground::WideArena)
    }

    /// The word of Treasure Hunt, or that of Capture the Flag.
    fn word<T>(&self, hunt: T, flags: T) -> T {
        if self.is_hunt() { hunt } else { flags }
    }

    fn arena(&self) -> Vec<String> {
        let mut lines = vec![
            "based_on = 'flags@1'".to_owned(),
            format!("flags.flags_per_base = {}\nflags.flags_to_win = 3000", self.prizes),
        ];
        let wide = ["side = 200", "base_distance = 60", "base_radius = 20", "spawn_radius = 25"];
        let frantic =
            ["reaction_time = 0.03", "bullet_reload = 0.1", "bullet_speed = 5", "respawn_time = 0.1"];
        let wide = wide.iter().filter(|_| self.ground == Ground::WideArena);
        lines.extend(
            wide.chain(frantic.iter().filter(|_| self.is_frantic)).map(|line| format!("flags.{line}")),
        );
        lines
    }

    fn hunt(&self) -> Vec<String> {
        let mut lines = vec!["based_on = 'hunt@1'".to_owned()];
        lines.extend(
            self.is_frantic.then(|| "types.robber = { sight = 1000, field_of_vision = 360 }".to_owned()),
        );
        if self.ground == Ground::Museum {
            lines.push("remove = ['player']".to_owned());
            lines.extend((4..self.prizes).map(|n| format!("hunt.treasures.t{n}.at = [{}, 4]", 13 + n % 7)));
            return lines;
        }
        lines.push("remove = ['player', 'hunt', 'agents']".to_owned());
        lines.push("agents.Gus = { team = 'guard', type = 'guard', at = [250, 1] }".to_owned());
        lines.push("agents.Ida = { team = 'crew', type = 'locksmith' }".to_owned());
        lines.push(format!("hunt.entrance = [9, 1]\nhunt.treasures_to_win = {}", self.prizes));
        let mut map = String::new();
        for y in 0..SIDE {
            let is_wall = match self.ground {
                Ground::Maze => y % 2 == 0,
                Ground::Vaults => y % 3 == 0 && y <= 3 * 64,
                _ => y == 0,
            };
            let tile = |x| match x {
                _ if x == 0 || y == 0 || x == SIDE - 1 || y == SIDE - 1 => '#',
                _ if is_wall && x == gap(y) => '+',
                _ if is_wall => '#',
                _ => '.',
            };
            writeln!(map, "{}", String::from_iter((0..SIDE).map(tile))).unwrap();
        }
        lines.push(format!("hunt.map = '''\n{map}'''"));
        for y in (3..=3 * 64).step_by(3).filter(|_| self.ground == Ground::Vaults) {
            lines.push(format!("hunt.keys.k{y}.at = [99, {}]", y - 1));
            lines.push(format!("hunt.doors.d{y} = {{ at = [{}, {y}], key = 'k{y}' }}", gap(y)));
        }
        let rows = (1..SIDE - 1).filter(|y| y % 2 == 1 && y % 3 != 0).rev().cycle().take(self.prizes);
        lines.extend(
            rows.enumerate().map(|(n, y)| format!("hunt.treasures.t{n}.at = [{}, {y}]", 1 + n * 37 % 250)),
        );
        lines
    }

    fn cast(&self) -> Vec<String> {
        let (first, foe) = self.word(("crew", "guard"), ("red", "green"));
        let teams =
            Vec::from_iter([first.to_owned()].into_iter().chain((1..self.teams).map(|n| format!("team{n}"))));
        let foes = if self.is_frantic { self.agents / 2 } else { 0 };
        let mut lines = Vec::from_iter((foes > 0).then(|| {
            format!(
                "agents.foe = {{ team = '{foe}', type = '{}', count = {foes} }}",
                self.word("guard", "cone")
            )
        }));
        let Self { coordination, search, heartbeat, delay, loss, plans_at_once, .. } = self;
        for team in &teams {
            let (kind, count) = (self.word("robber", "cone"), ((self.agents - foes) / teams.len()).max(1));
            lines.push(format!("agents.of-{team} = {{ team = '{team}', type = '{kind}', count = {count} }}"));
            lines.push(format!(
                "teams.{team} = {{ coordination = '{coordination}', search = '{search}', heartbeat = {heartbeat}, \
                 message_delay = {delay}, message_loss = {loss}, plans_at_once = {plans_at_once} }}"
            ));
            lines.push(format!("relations.{team}.{foe} = 'opposing'\nrelations.{foe}.{team} = 'opposing'"));
            let allies = teams.iter().filter(|_| self.are_allies);
            lines.extend(allies.map(|ally| format!("relations.{team}.{ally} = 'teammate'")));
        }
        lines
    }

    fn plans(&self) -> Vec<String> {
        let (goal, prize, place) = self.word(("steal", "treasure", "treasure"), ("raid", "flag", "base"));
        let size = self.tasks - usize::from(self.shape == Shape::OneShort && self.tasks > 1);
        let task = |n: usize| {
            let link = match self.shape {
                Shape::Chain => {
                    format!("after = {:?}", Vec::from_iter((0..n).map(|before| before.to_string())))
                }
                _ => "until = ['0']".to_owned(),
            };
            format!("{n} = {{ do = 'go-to', target = '{place}', {link} }}")
        };
        let tasks = Vec::from_iter((1..self.tasks).map(task)).join(", ");
        let plan = |n| {
            format!(
                "plans.p{n} = {{ for = '{goal}', team_size = {size}, preference = 9, \
                 tasks = {{ 0 = {{ do = 'take', target = '{prize}' }}, {tasks} }} }}"
            )
        };
        // A scenario has a megabyte at most.
        (0..self.skeletons.min(800_000 / (tasks.len() + 200))).map(plan).collect()
    }

    fn rules(&self) -> Vec<String> {
        let mut lines = Vec::new();
        for n in 0..self.rules {
            let (goal, each) =
                self.word([("revive", "role teammate"), ("pursue", "anyone")][n % 2], ("stop", "anyone"));
            let (from, borrow) =
                (["opportunities", "reports"][n / 2 % 2], ["spare", "pause", "hand-over"][n % 3]);
            let when = self.condition(n);
            lines.push(format!(
                "options.o{n} = {{ from = '{from}', each = '{each}', when = ['{when}'], goal = '{goal}', borrow = '{borrow}' }}"
            ));
            let filter = ["compatibility", "override"][n % 2];
            lines.push(format!(
                "filters.f{n} = {{ filter = '{filter}', goals = ['{goal}'], when = ['{when}'] }}"
            ));
            let script = format!(
                "script.s{n} = {{ each = 'anyone', when = ['{when}', 'down'], agent = 'Gus', do = 'stun' }}"
            );
            lines.extend(self.is_hunt().then_some(script));
        }
        lines
    }

    fn transitions(&self) -> Vec<String> {
        let rule = |n: usize| {
            let trigger = match n % 4 {
                0 => "on = 'falls', who = 'it', toward = 'the other', for = 5".to_owned(),
                1 => "on = 'gains r0', who = 'it', toward = 'its team', for = 1".to_owned(),
                2 => format!("when = ['{}'], who = 'it', toward = 'its team'", self.condition(n / 4)),
                _ => "who = 'it', toward = 'role opposing', loses = 'r1', both_ways = true".to_owned(),
            };
            format!("transitions.t{n} = {{ each = 'anyone', {trigger}, gains = 'r{}' }}", n % 20)
        };
        let roles = (0..20).map(|n| format!("roles.r{n}.goals = []"));
        roles.chain((0..self.transitions).map(rule)).collect()
    }

    fn condition(&self, number: usize) -> &'static str {
        let states =
            self.word(["seen", "not key-door", "not locked-in"], ["not ahead", "not robbed", "not ours"]);
        [states, ["not carrying", "not committed", "not down"]].concat()[number % 6]
    }
}

/// The column of the doorway in a wall across the map, at alternate ends.
fn gap(row: usize) -> usize {
    if (row / 2).is_multiple_of(2) { 1 } else { SIDE - 2 }
}
