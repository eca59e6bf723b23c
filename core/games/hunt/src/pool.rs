//! An agent's goal pool, best first.

use regroup_ai::roles::Roles;
use regroup_engine::rng::Rng;

use super::brain::Duty;
use super::map::Cell;
use super::outlook::{Goal, Outlook};
use super::vocabulary::{Deed, Target, Task};
use super::words::RoleGoal;

/// How many targets one goal binds.
const FEW: usize = 4;
/// Metres within which a scout picks its next place.
const SCOUTING_RANGE: f32 = 8.0;

/// A commitment outranks roles altogether: one who cannot keep it says so, and does not wander off.
pub fn goals(duty: Duty, present: Option<Deed>, scouting: Option<Cell>, outlook: &Outlook) -> Vec<Goal> {
    match duty {
        Duty::Script(deed) => vec![Goal { deed, held: false }],
        Duty::Task(_, goal) => vec![goal],
        Duty::Waiting(task) => Vec::from_iter(
            waiting_place(task, outlook).map(|at| Goal { deed: Deed::WaitNear(at), held: true }),
        ),
        Duty::Roles => {
            let has_coordinator = outlook.picture.silence.is_some();
            let goals = outlook.picture.setting.goals_of(outlook.agent);
            let own = goals.filter(|&(&goal, _)| !(has_coordinator && goal.is_team_business()));
            own.flat_map(|(&goal, givers)| bind(goal, givers, present, scouting, outlook))
                .map(|deed| Goal { deed, held: deed.is_held() })
                .collect()
        }
    }
}

/// The few best targets for a role's goal.
fn bind(
    goal: RoleGoal,
    givers: Roles,
    present: Option<Deed>,
    scouting: Option<Cell>,
    outlook: &Outlook,
) -> Vec<Deed> {
    let Outlook { agent, at, ref picture, .. } = *outlook;
    let (map, relations) = (picture.setting.map, &picture.setting.society.relations);
    let mut related =
        picture.agents().filter(|&other| other != agent && relations.roles(agent, other).overlaps(givers));
    let mut deeds: Vec<Deed> = match goal {
        RoleGoal::Steal => map
            .treasures()
            .filter(|&item| !picture.is_spent(item) && picture.is_within_grasp(item))
            .map(Deed::Steal)
            .collect(),
        RoleGoal::Open => {
            let is_locked = |&door: &_| map.door(door).key().is_some() && !picture.unlocked.contains(door);
            map.door_ids().filter(is_locked).map(Deed::Open).collect()
        }
        RoleGoal::Pursue => related.filter(|&other| picture.is_exposed(other)).map(Deed::Pursue).collect(),
        RoleGoal::Revive => related.filter(|&other| picture.is_seen_down(other)).map(Deed::Revive).collect(),
        RoleGoal::Scout => Vec::from_iter(scouting.map(Deed::Scout)),
        RoleGoal::Flee => {
            // Once running, it runs all the way, and stays for as long as anyone is looking.
            let flight = Deed::Flee(outlook.post());
            let is_running = present == Some(flight) && !picture.is_at_post(agent);
            Vec::from_iter(
                (is_running || related.any(|other| outlook.is_spotted_by(other))).then_some(flight),
            )
        }
        RoleGoal::Attack => {
            related.filter(|&other| outlook.is_worth_stalking(other)).map(Deed::Attack).collect()
        }
        RoleGoal::Secure => map.item_ids().filter_map(|item| outlook.securing(item)).collect(),
        RoleGoal::Patrol => Vec::from_iter(scouting.map(Deed::Patrol)),
        RoleGoal::KeepPost => vec![Deed::KeepPost(outlook.post())],
        RoleGoal::Follow => related.filter_map(|other| outlook.following(other)).collect(),
        RoleGoal::Obey => {
            let errand = outlook.errand().filter(|&(by, _)| relations.roles(agent, by).overlaps(givers));
            Vec::from_iter(errand.map(|(_, about)| outlook.obeying(about)))
        }
        RoleGoal::Command => related.filter_map(|other| outlook.sending_after(other)).collect(),
        RoleGoal::Challenge => related.filter_map(|other| outlook.challenge_for(other)).collect(),
        RoleGoal::Watch => Vec::from_iter(scouting.map(Deed::Watch)),
        // A witness does not come back because the thief's hands are empty again.
        RoleGoal::Escape if matches!(present, Some(Deed::Escape(..))) => Vec::from_iter(present),
        RoleGoal::Escape => related.filter_map(|other| outlook.escape_from(other)).collect(),
    };
    let distance = |deed: &Deed| deed.target().and_then(|target| picture.distance(at, target, picture.open));
    let is_plain =
        |deed: &Deed| !matches!(*deed, Deed::Steal(item) if picture.has_bounty(item, picture.team));
    deeds.sort_by_cached_key(|deed| {
        (is_plain(deed), distance(deed).map_or(u32::MAX, |metres| (metres * 10.0) as u32))
    });
    deeds.truncate(FEW);
    deeds
}

/// Near a task's target, or before the first door on the way that is still shut.
pub fn waiting_place(task: Task, outlook: &Outlook) -> Option<Target> {
    let Outlook { at, ref picture, .. } = *outlook;
    let target = task.deed.target().filter(|target| !matches!(target, Target::OutOf(_)))?;
    let (map, open) = (picture.setting.map, picture.unlocked.and(task.via));
    let trail = map.trail(at, picture.destination(at, target, open)?, open)?;
    let mut doors = trail.into_iter().filter_map(|cell| map.door_at(cell));
    Some(doors.find(|&door| !picture.open.contains(door)).map_or(target, Target::Door))
}

/// Where to patrol, watch or scout next.
pub fn place_to_stroll(outlook: &Outlook, rng: &mut Rng) -> Option<Cell> {
    let mut goals = outlook.picture.setting.goals_of(outlook.agent).map(|(&goal, _)| goal);
    match goals.find(|goal| matches!(goal, RoleGoal::Patrol | RoleGoal::Watch | RoleGoal::Scout)) {
        Some(RoleGoal::Patrol) => outlook.place_to_patrol(rng),
        Some(RoleGoal::Watch) => outlook.place_to_admire(rng),
        _ => place_to_scout(outlook, rng),
    }
}

/// Somewhere nearby that needs no door held open.
fn place_to_scout(outlook: &Outlook, rng: &mut Rng) -> Option<Cell> {
    let Outlook { at, ref picture, .. } = *outlook;
    let map = picture.setting.map;
    let is_fit = |cell: &Cell| {
        map.is_walkable(*cell, picture.unlocked)
            && map
                .distance(cell.centre(), at, picture.unlocked)
                .is_some_and(|metres| (4.0..=1.5 * SCOUTING_RANGE).contains(&metres))
    };
    std::iter::repeat_with(|| Cell::at(at + rng.in_disc(SCOUTING_RANGE))).take(8).find(is_fit)
}
