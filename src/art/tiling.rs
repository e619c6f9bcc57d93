//! Sharing a large drawing among sheets that overlap. `templates/art/tiles.typ` prints them.

/// The room for a tile on both A4 and Letter, upright and on its side, in millimetres.
pub const ROOMS: [(f64, f64); 2] = [(184.0, 234.0), (253.0, 164.0)];
pub const OVERLAP_MM: f64 = 10.0;

/// The fewest equal, overlapping strips of at most `room` that cover `length`, and their width.
pub fn share(length: f64, room: f64) -> (u8, f64) {
    let strips = ((length - OVERLAP_MM) / (room - OVERLAP_MM)).ceil().max(1.0);
    (strips as u8, (length - OVERLAP_MM) / strips + OVERLAP_MM)
}
