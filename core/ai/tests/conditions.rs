//! `when`, `while`, `meanwhile`, `after_any` and `optional`, in a team whose every task takes a few ticks.

use proptest::prelude::*;
use regroup_ai::allocation::Search;
use regroup_ai::rules::{Borrow, TaskTest, Test, Who};
use regroup_ai::teamwork::explain::Trouble;
use regroup_ai::teamwork::plans::{Flaw, Meanwhile, SkeletonTask, Warning};
use regroup_ai::teamwork::vocabulary::Strings;
use regroup_ai::teamwork::*;
use regroup_ai::{AgentId, Playbook, TeamId, Tick};

const WORK: Tick = 20;
const DEADLINE: Tick = 200;
const WAYS: [Coordination; 3] = [Coordination::Fixed, Coordination::Ara, Coordination::ContractNet];

/// What a coordinator believes. A second of this game is one tick.
struct Yard {
    now: Tick,
    sees_guard: bool,
    is_met: bool,
    has_errand: bool,
}

impl Situation<Strings> for Yard {
    fn goals(&self, kind: &str, _: &Who) -> Vec<String> {
        vec![kind.into()]
    }

    fn analyze_reports(&self) -> Vec<GoalOption<Strings>> {
        let errand = || plans::SideTask::new("fetch".into(), Borrow::Pause, vec![AgentId(0)]);
        Vec::from_iter(self.has_errand.then(|| GoalOption::with_side_task("errand".into(), errand())))
    }

    fn standing(&self, _: &String) -> Standing {
        if self.is_met { Standing::Met } else { Standing::Open }
    }

    fn ground(&self, plan: &Skeleton, _: &String, _: Option<&()>) -> Result<Grounding<Strings>, String> {
        TaskGraph::from_skeleton(plan, |task| Ok(vec![task.verb.clone()])).map(|own| Grounding::new(own, ()))
    }

    fn holds(&self, test: &Test, _: &String) -> Option<bool> {
        if let Test::After(time) = test { Some(self.now as f32 >= *time) } else { None }
    }

    fn judge(&self, query: Query, _: &String) -> Option<Finding> {
        matches!(query, Query::Sees(..)).then_some(Finding::new(self.sees_guard))
    }
}

/// Each line is a task's name, and then its keys. The verb `win` meets the goal.
fn skeleton(team_size: u32, tasks: &[&str]) -> Skeleton {
    let task = |line: &&str| {
        let (name, keys) =
            line.split_once(' ').map_or((*line, String::new()), |(name, keys)| (name, format!(", {keys}")));
        format!("tasks.{name} = {{ do = '{name}', target = 'it'{keys} }}\n")
    };
    toml::from_str(&format!(
        "for = 'job'\nteam_size = {team_size}\n{}",
        String::from_iter(tasks.iter().map(task))
    ))
    .unwrap()
}

struct Game {
    now: Tick,
    teamwork: Teamwork<Strings>,
    /// The ticks that each agent has spent on its task.
    work: Vec<Tick>,
    sees_guard: bool,
    is_met: bool,
    has_errand: bool,
    news: Vec<(Tick, News<Strings>)>,
}

impl Game {
    fn new(plan: Skeleton, agents: u16, change: impl FnOnce(&mut Settings)) -> Self {
        let (mut teamwork, mut settings) = (Teamwork::new([], 1), Settings::default());
        settings.task_deadline = DEADLINE;
        change(&mut settings);
        teamwork.organize(TeamId(0), &settings, &Vec::from_iter((0..agents).map(AgentId)), &[]);
        let mut game = Self {
            now: 0,
            teamwork,
            work: vec![0; agents.into()],
            sees_guard: false,
            is_met: false,
            has_errand: false,
            news: Vec::new(),
        };
        game.edit(plan);
        game
    }

    fn edit(&mut self, plan: Skeleton) {
        let rules: Playbook =
            toml::from_str("options.job = { from = 'opportunities', each = 'it', goal = 'job' }").unwrap();
        self.teamwork.set_playbook(&rules.with_plans([("plan".to_owned(), plan)].into()));
    }

    fn play(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            self.now += 1;
            let believes = |known: &Knowledge<Strings>, fact: &str| {
                known.beliefs.iter().any(|own| own.what.0 == fact && own.what.1)
            };
            let reasoner = |known: &Knowledge<Strings>| Yard {
                now: known.now,
                sees_guard: believes(known, "guard"),
                is_met: believes(known, "met"),
                has_errand: self.has_errand,
            };
            self.news.extend(
                self.teamwork.update(self.now, &reasoner).into_iter().map(|own| (self.now, own.news)),
            );
            for (work, agent) in self.work.iter_mut().zip((0..).map(AgentId)) {
                let member = self.teamwork.member_mut(agent);
                *work = if member.task().is_some() { *work + 1 } else { 0 };
                if let Some(order) = member.task().filter(|_| *work >= WORK).cloned() {
                    self.is_met |= order.task == "win";
                    member.record(if order.held { Progress::Holding } else { Progress::Done });
                    *work = 0;
                }
                member.observe(self.now, [("guard".into(), self.sees_guard), ("met".into(), self.is_met)]);
            }
        }
    }

    /// The tick of the first news that says so of a task.
    fn first(&self, what: &str, name: &str) -> Option<Tick> {
        let is_it = |news: &News<Strings>| match (what, news) {
            ("started", News::TaskStarted { task, .. })
            | ("paused", News::TaskPaused(task, ..))
            | ("resumed", News::TaskResumed(task, _))
            | ("dropped", News::TaskDropped(task, _))
            | ("done", News::TaskDone(task, _))
            | ("gave up", News::Failed(Trouble::WaitedTooLong(_, task, _))) => task == name,
            _ => false,
        };
        self.news.iter().find(|(_, news)| is_it(news)).map(|&(tick, _)| tick)
    }

    fn agent_of(&self, name: &str) -> AgentId {
        let assigned = self.news.iter().find_map(|(_, news)| match news {
            News::Assigned(task, agent) if task == name => Some(*agent),
            _ => None,
        });
        assigned.unwrap()
    }

    fn has_succeeded(&self) -> bool {
        self.news.iter().any(|(_, news)| *news == News::Succeeded)
    }
}

fn lookout() -> Skeleton {
    skeleton(2, &["look until = ['win']", "win after = ['look'], while = ['not look sees guard']"])
}

fn until_started(game: &mut Game, task: &str) {
    while game.first("started", task).is_none() {
        assert!(game.now < 500, "{:?}", game.news);
        game.play(1);
    }
}

#[test]
fn a_task_pauses_at_once_and_resumes_after_calm() {
    for way in WAYS {
        let mut game = Game::new(lookout(), 2, |own| own.coordination = way);
        until_started(&mut game, "win");
        game.sees_guard = true;
        game.play(60);
        assert!(game.first("paused", "win").unwrap() <= game.now - 60 + 12, "{way:?}");
        game.sees_guard = false;
        game.play(150);
        assert!(game.first("resumed", "win").unwrap() >= game.now - 150 + 30);
        assert!(game.has_succeeded());
    }
}

#[test]
fn a_silent_lookout_is_not_an_all_clear() {
    let plan = skeleton(
        1,
        &["look until = ['win'], optional = true", "win when = ['after 150', 'not look sees guard']"],
    );
    let mut game = Game::new(plan, 2, |_| {});
    game.play(40);
    game.teamwork.member_mut(game.agent_of("look")).set_presence(Presence::Down);
    game.play(250);
    assert_eq!(game.first("started", "win"), None);
    assert!(game.first("dropped", "look") < game.first("gave up", "win"));
}

#[test]
fn pauses_add_up_to_the_deadline() {
    let mut game = Game::new(lookout(), 2, |own| own.calm = 5);
    until_started(&mut game, "win");
    for _ in 0..10 {
        game.sees_guard = true;
        game.play(40);
        game.sees_guard = false;
        game.play(16);
    }
    assert!(game.first("resumed", "win").is_some() && game.first("gave up", "win").is_some());
}

#[test]
fn a_met_goal_drops_what_still_waits() {
    let mut game =
        Game::new(skeleton(2, &["win", "cut when = ['win sees guard']", "tie after = ['cut']"]), 2, |_| {});
    game.play(100);
    assert!(game.has_succeeded() && game.first("dropped", "tie").is_some());
    assert_eq!(game.first("started", "tie"), None);
}

#[test]
fn one_of_after_any_is_enough() {
    let mut game = Game::new(
        skeleton(2, &["fast", "slow when = ['after 150']", "win after_any = ['fast', 'slow']"]),
        2,
        |_| {},
    );
    game.play(100);
    assert_eq!(game.first("started", "win"), game.first("done", "fast"));
    assert!(game.has_succeeded());
}

#[test]
fn an_optional_task_takes_only_who_is_left_over() {
    for (way, agents) in WAYS.into_iter().flat_map(|way| [(way, 1), (way, 2)]) {
        let plan = skeleton(1, &["help optional = true", "win after = ['help']"]);
        let mut game = Game::new(plan, agents, |own| own.coordination = way);
        game.play(200);
        assert!(game.has_succeeded(), "{way:?}");
        assert_eq!(game.first("done", "help").is_some(), agents == 2);
    }
}

#[test]
fn an_edit_takes_a_condition_away_from_a_waiting_task() {
    let mut game = Game::new(skeleton(1, &["win when = ['after 9999'], meanwhile = 'hide'"]), 1, |_| {});
    game.play(50);
    let order = game.teamwork.member(AgentId(0)).unfinished().next().unwrap();
    assert!(order.awaits_condition && order.meanwhile == Some(Meanwhile::Hide));
    game.edit(skeleton(1, &["win"]));
    game.play(50);
    assert!(game.has_succeeded());
}

#[test]
fn one_who_is_told_how_to_wait_is_not_borrowed() {
    for (task, is_lent) in
        [("win when = ['after 999']", true), ("win when = ['after 999'], meanwhile = 'stay'", false)]
    {
        let mut game = Game::new(skeleton(1, &[task]), 1, |_| {});
        game.play(50);
        game.has_errand = true;
        game.play(50);
        assert_eq!(game.news.iter().any(|(_, news)| matches!(news, News::Borrowed { .. })), is_lent);
    }
}

#[test]
fn what_can_never_run_is_explained() {
    let cycle = skeleton(2, &["a until = ['b']", "b after_any = ['c']", "c when = ['a done']"]);
    assert_eq!(
        cycle.flaws(),
        [Flaw::Cycle { field: "until", tasks: ["a", "b", "c"].map(String::from).into() }]
    );
    assert!(matches!(
        skeleton(1, &["a optional = true", "b same_agent = 'a'"]).flaws()[..],
        [Flaw::NeedsOptional { .. }]
    ));
    assert!(matches!(
        skeleton(1, &["a while = ['b sees guard']"]).flaws()[..],
        [Flaw::UnknownTask { field: "while", .. }]
    ));
    let warning =
        |size, tasks| Some(skeleton(size, tasks)).filter(|own| own.flaws().is_empty()).unwrap().warning();
    assert_eq!(
        warning(2, &["a until = ['b']", "b same_agent = 'a'"]),
        Some(Warning::BusyHolding("a".into(), "b".into()))
    );
    assert!(matches!(warning(1, &["a until = ['b']", "b"]), Some(Warning::TeamTooSmall(_))));
    assert!(matches!(
        warning(2, &["a", "b same_agent = 'a'", "c same_agent = 'b', other_agent = ['a']"]),
        Some(Warning::SameAndOther(..))
    ));
    assert!(matches!(
        warning(1, &["a", "b after = ['a'], when = ['not a done']"]),
        Some(Warning::AlreadyDone(..))
    ));
    assert_eq!((lookout().flaws(), lookout().warning()), (vec![], None));
}

/// Four tasks, each tied in some way to others.
fn any_skeleton() -> impl Strategy<Value = Skeleton> {
    let task = (0..4usize, 0..4usize, 0..4usize, 0..6, 0..6, prop::bool::weighted(0.25));
    (1..4u32, prop::collection::vec(task, 4))
        .prop_map(|(size, draws)| {
            let names = ["a", "b", "c", "win"];
            let mut plan = skeleton(size, &names);
            for (place, (first, second, any, tie, condition, optional)) in draws.into_iter().enumerate() {
                let earlier = |list: &[usize]| {
                    list.iter().filter(|&&own| own < place).map(|&own| names[own].to_owned()).collect()
                };
                let (task, other): (&mut SkeletonTask, _) =
                    (plan.tasks.get_mut(names[place]).unwrap(), names[any]);
                match tie {
                    0 | 1 => task.after = earlier(&[first]),
                    2 | 3 => task.after_any = earlier(&[first, second]),
                    4 if any > place => task.until = vec![other.into()],
                    _ => task.same_agent = Some(names[first].into()),
                }
                match condition {
                    0 => task.when = vec![format!("after {}", 50 * first)],
                    1 => task.when = vec![format!("{other} done")],
                    2 => task.r#while = vec![format!("not {other} sees guard")],
                    3 => task.when = vec![format!("{other} sees guard")],
                    _ => {}
                }
                task.optional = optional;
            }
            plan
        })
        .prop_filter("it must be accepted", |plan| plan.flaws().is_empty())
}

/// Whatever has just started, its predecessors and conditions allow it.
fn assert_allowed(game: &Game, plan: &plans::SocialPlan<Strings>, name: &str) {
    let (task, _) = plan.tasks().find(|(task, _)| task.name == name).unwrap();
    let is_settled =
        |&own: &usize| matches!(plan.assignments[own].progress, Progress::Done | Progress::Holding);
    assert!(
        task.after.iter().all(is_settled)
            && (task.after_any.is_empty() || task.after_any.iter().any(is_settled))
    );
    for own in &task.when {
        match &own.condition.test {
            TaskTest::Own(Test::After(time)) => assert!(game.now as f32 >= *time),
            // A `when` stays met, even if a new agent must do the other task again.
            TaskTest::Done(other) => assert!(game.first("done", other).is_some()),
            _ => {}
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: proptest::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn nobody_starts_early_and_no_plan_hangs(
        (plan, edited) in (any_skeleton(), any_skeleton()),
        (way, search) in (prop::sample::select(&WAYS[..]), prop::sample::select(Search::ALL)),
        loss in prop::sample::select(&[0.0, 0.1, 0.3][..]),
        (edit_at, fall_at, flicker) in (1..200u32, 1..400u32, 5..300u32),
    ) {
        let mut game = Game::new(plan, 4, |own| (own.coordination, own.search, own.message_loss) = (way, search, loss));
        let mut early = Vec::new();
        while game.now < 400 || !early.is_empty() {
            prop_assert!(game.now < 400 + 4 * (2 * DEADLINE + 100), "{:?}", game.news);
            if game.now == edit_at {
                game.edit(edited.clone());
            }
            if game.now == fall_at {
                game.teamwork.member_mut(AgentId(1)).set_presence(Presence::Down);
            }
            game.sees_guard = game.now / flicker % 2 == 1;
            let told = game.news.len();
            game.play(1);
            // A manager who is down does nothing more.
            let awake = game.teamwork.coordinators().iter().filter(|own| own.id().host != Some(AgentId(1)) || game.now <= fall_at);
            let plans: Vec<_> = awake.flat_map(Coordinator::plans).collect();
            for (_, news) in &game.news[told..] {
                if let (News::TaskStarted { task, .. }, [plan]) = (news, &plans[..]) {
                    assert_allowed(&game, plan, task);
                }
            }
            early = plans.iter().map(|plan| plan.id).filter(|id| game.now <= 400 || early.contains(id)).collect();
        }
    }
}
