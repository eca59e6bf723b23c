use glam::Vec2;

/// Of some things with their distances, the nearest.
pub fn nearest<T>(things: impl Iterator<Item = (f32, T)>) -> Option<T> {
    things.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, thing)| thing)
}

/// How far along its way, from 0 to 1, a point first comes within `gap` of the origin.
pub fn contact_time(from: Vec2, to: Vec2, gap: f32) -> Option<f32> {
    let way = to - from;
    let (outside, closing) = (from.length_squared() - gap * gap, -from.dot(way));
    if outside <= 0.0 {
        return Some(0.0);
    }
    let discriminant = closing * closing - way.length_squared() * outside;
    (closing > 0.0 && discriminant >= 0.0)
        .then(|| outside / (closing + discriminant.sqrt()))
        .filter(|&time| time <= 1.0)
}
