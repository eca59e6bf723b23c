//! Where an agent goes who is told to hide.

use glam::Vec2;
use regroup_engine::society::OPPOSING;

use crate::beliefs::Viewpoint;
use crate::map::Cell;

/// Tiles within which it looks for cover.
const RANGE: i16 = 6;
/// It hides from so many opponents, the nearest first.
const MOST_THREATS: usize = 4;

/// The nearest place that no opponent who was seen a moment ago has a line of sight to. None if there is no such
/// opponent or no such place, and it then stays where it is.
pub fn cover(view: &Viewpoint) -> Option<Cell> {
    let Viewpoint { agent, at, ref believed, .. } = *view;
    let (map, society) = (believed.setting.map, believed.setting.society);
    let by_distance = |a: &Vec2, b: &Vec2| a.distance_squared(at).total_cmp(&b.distance_squared(at));
    let opponents =
        believed.agents().filter(|&it| believed.is_seen(it) && society.holds(it, OPPOSING, agent));
    let mut threats: Vec<Vec2> = opponents.filter_map(|it| believed.position(it)).collect();
    tiny_sort::stable::sort_by(&mut threats, by_distance);
    threats.truncate(MOST_THREATS);
    threats.first()?;

    let around = (-RANGE..=RANGE).flat_map(|x| (-RANGE..=RANGE).map(move |y| Cell::at(at).offset(x, y)));
    let mut places: Vec<Vec2> =
        around.filter(|&it| map.is_walkable(it, believed.unlocked)).map(Cell::centre).collect();
    tiny_sort::stable::sort_by(&mut places, by_distance);
    let is_cover = |&place: &Vec2| {
        threats.iter().all(|&threat| !map.is_in_sight(threat, place, believed.open))
            && map
                .distance(place, at, believed.unlocked)
                .is_some_and(|metres| metres <= 1.5 * f32::from(RANGE))
    };
    places.into_iter().find(is_cover).map(Cell::at)
}
