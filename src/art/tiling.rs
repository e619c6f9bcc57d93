//! Sharing a large drawing among sheets that overlap. `templates/art/tiles.typ` prints them.

pub const OVERLAP_MM: f64 = 10.0;

/// The fewest equal, overlapping strips of at most `room` that cover `length`, and their width.
pub fn share(length: f64, room: f64) -> (u8, f64) {
    let strips = ((length - OVERLAP_MM) / (room - OVERLAP_MM)).ceil().max(1.0);
    (strips as u8, (length - OVERLAP_MM) / strips + OVERLAP_MM)
}
