//! An agent's goal pool, best first.

use regroup_ai::roles::Roles;

use super::brain::Duty;
use super::map::Cell;
use super::outlook::{Goal, Outlook};
use super::vocabulary::{Deed, RoleGoal, Target, Task};
use crate::dice::Dice;

/// How many targets one goal binds.
const FEW: usize = 4;
/// Metres within which a scout picks its next place.
const SCOUTING_RANGE: f32 = 8.0;

/// A commitment outranks roles altogether: one who cannot keep it says so, and does not wander off.
pub fn goals(duty: Duty, scouting: Option<Cell>, outlook: &Outlook) -> Vec<Goal> {
    match duty {
        Duty::Script(deed) => vec![Goal { deed, held: false }],
        Duty::Task(_, goal) => vec![goal],
        Duty::Waiting(task) => Vec::from_iter(
            waiting_place(task, outlook).map(|at| Goal { deed: Deed::WaitNear(at), held: true }),
        ),
        Duty::Roles => {
            let setting = outlook.picture.setting;
            let pool =
                setting.nature(outlook.agent).motives.pool(setting.society.relations.held_by(outlook.agent));
            let has_coordinator = outlook.picture.silence.is_some();
            let own = pool.filter(|&(&goal, _)| goal == RoleGoal::Scout || !has_coordinator);
            own.flat_map(|(&goal, givers)| bind(goal, givers, scouting, outlook))
                .map(|deed| Goal { deed, held: false })
                .collect()
        }
    }
}

/// The few best targets for a role's goal.
fn bind(goal: RoleGoal, givers: Roles, scouting: Option<Cell>, outlook: &Outlook) -> Vec<Deed> {
    let Outlook { agent, at, ref picture } = *outlook;
    let (map, relations) = (picture.setting.map, &picture.setting.society.relations);
    let related =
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
    };
    let distance = |deed: &Deed| deed.target().and_then(|target| picture.distance(at, target, picture.open));
    deeds.sort_by_cached_key(|deed| distance(deed).map_or(u32::MAX, |metres| (metres * 10.0) as u32));
    deeds.truncate(FEW);
    deeds
}

/// Near a task's target, or before the first door on the way that is still shut.
fn waiting_place(task: Task, outlook: &Outlook) -> Option<Target> {
    let Outlook { at, ref picture, .. } = *outlook;
    let target = task.deed.target().filter(|target| !matches!(target, Target::OutOf(_)))?;
    let (map, open) = (picture.setting.map, picture.unlocked.and(task.via));
    let trail = map.trail(at, picture.destination(at, target, open)?, open)?;
    let mut doors = trail.into_iter().filter_map(|cell| map.door_at(cell));
    Some(doors.find(|&door| !picture.open.contains(door)).map_or(target, Target::Door))
}

/// Somewhere nearby that needs no door held open.
pub fn place_to_scout(outlook: &Outlook, dice: &mut Dice) -> Option<Cell> {
    let Outlook { at, ref picture, .. } = *outlook;
    let map = picture.setting.map;
    let is_fit = |cell: &Cell| {
        map.is_walkable(*cell, picture.unlocked)
            && map
                .distance(cell.centre(), at, picture.unlocked)
                .is_some_and(|metres| (4.0..=1.5 * SCOUTING_RANGE).contains(&metres))
    };
    std::iter::repeat_with(|| Cell::at(at + dice.in_disc(SCOUTING_RANGE))).take(8).find(is_fit)
}
