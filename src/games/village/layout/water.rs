//! The stream, and the ways over it.

use std::f64::consts::{FRAC_PI_2, TAU};

use super::Draft;
use crate::art::geometry::{Meeting, Plot, Point, length, meetings, within};
use crate::art::terrain::{Crossing, Stream, Way};
use crate::games::village::scenery::inches;

const STEP: f64 = 1.5;
/// The dry strip along each bank.
const BANK: f64 = 0.5;
/// The stream keeps this far from the middle of the table, for the church's sake.
const NEAREST: f64 = 12.0;
const FORD_WIDTH: f64 = 3.0;
/// How much longer than the straight line a walk by way of a crossing may be.
const DETOUR: f64 = 1.5;

impl Draft<'_> {
    /// Usually runs a stream past the village: across the line of the street, or beside it.
    pub(super) fn run_stream(&mut self, street: f64) {
        let wanted = self.dice.roll(100) <= self.rules.stream_chance.into();
        // With too few ways over it, a stream may be what every attempt has failed on.
        let wanted =
            wanted && (self.ease > 0.5 || self.shelf.bridges.or(self.shelf.fords).is_none());
        let Some(line) = (0..6).filter(|_| wanted).find_map(|_| self.meander(street)) else {
            return;
        };
        let width = self.rules.stream_width;
        self.ground.claim_line(&line, width / 2.0 + BANK);
        self.stream = Some(Stream { name: String::new(), width, line, crossings: Vec::new() });
    }

    fn meander(&mut self, street: f64) -> Option<Vec<Point>> {
        let across = if self.dice.chance(0.8) { FRAC_PI_2 } else { 0.0 };
        let along = Point::heading(street + across + self.either_way(0.55));
        let out = along.right() * self.side();
        let half = self.core.size() * 0.5;
        let edge = half.x * out.x.abs() + half.y * out.y.abs();
        let nearest = if edge > 2.0 * NEAREST { 0.35 } else { 0.75 };
        let share = self.dice.uniform(1.0 - (1.0 - nearest) * self.ease, 1.15);
        let origin = self.table.centre() + out * (edge * share).max(NEAREST);
        let inland = self.table.grown(-3.0);
        let waves = [(2.0, 4.0, 36.0, 60.0), (0.6, 1.1, 15.0, 22.0)].map(|(a, b, short, long)| {
            (self.dice.uniform(a, b), self.dice.uniform(short, long), self.dice.uniform(0.0, TAU))
        });
        let at = |run: f64| {
            let wave = |(height, span, phase): &(f64, f64, f64)| {
                height * libm::sin(phase + TAU * run / span)
            };
            origin + along * run + out * waves.iter().map(wave).sum::<f64>()
        };
        inland.holds(at(0.0)).then_some(())?;
        let mut line = self.to_the_edge((0..).map(|step| at(f64::from(step) * -STEP)));
        line.reverse();
        line.extend(self.to_the_edge((0..).map(|step| at(f64::from(step) * STEP))).iter().skip(1));
        let hugs_the_edge = line.iter().filter(|at| !inland.holds(**at)).count() > 9;
        let size = self.table.size();
        let lengths = 0.8 * size.x.min(size.y)..=inches(self.shelf.stream);
        (!hugs_the_edge && lengths.contains(&length(&line))).then_some(line)
    }

    /// Where a lane would cross the stream, or none if it would do so badly or run in it.
    pub(super) fn lane_crossings(&self, lane: &[Point]) -> Option<Vec<Meeting>> {
        let Some(stream) = &self.stream else { return Some(Vec::new()) };
        let found = meetings(lane, &stream.line);
        let wet = (stream.width + self.rules.lane_width) / 2.0 + 1.0;
        let is_sound = |meeting: &Meeting| {
            meeting.squareness() > 0.85
                && stream.has_room_at(meeting.at)
                && self.way_left(stream, Way::Bridge).is_some()
                && [lane[0], lane[lane.len() - 1]]
                    .iter()
                    .all(|e| e.distance(meeting.at) > wet + 1.0)
        };
        let is_dry = |at: &Point| {
            found.iter().any(|meeting| meeting.at.distance(*at) < wet * 1.4)
                || at.distance_to(&stream.line) > wet
        };
        (found.len() <= 1 && found.iter().all(is_sound) && lane.iter().all(is_dry)).then_some(found)
    }

    /// The street gets a bridge, and another lane a bridge or a ford.
    pub(super) fn carry_lane(&mut self, meeting: Meeting, width: f64) {
        let Some(mut stream) = self.stream.take() else { return };
        let bridged = stream.crossings.is_empty() || self.dice.chance(0.4);
        let kind = if bridged { Way::Bridge } else { Way::Ford };
        let kind = self.way_left(&stream, kind).unwrap_or(kind);
        let size = (width + 0.5, (stream.width / meeting.squareness() + 2.0).round());
        let plot =
            Plot { at: meeting.at.snapped(0.25), ..Plot::facing(meeting.at, size, meeting.along) };
        stream.crossings.push(Crossing { kind, plot });
        self.stream = Some(stream);
    }
}

impl Stream {
    pub(super) fn ways(&self, way: Way) -> usize {
        self.crossings.iter().filter(|crossing| crossing.kind == way).count()
    }

    fn has_room_at(&self, at: Point) -> bool {
        self.crossings.iter().all(|crossing| crossing.plot.at.distance(at) > 1.5 * FORD_WIDTH)
    }

    /// Makes sure that water hardly lengthens the walk `from` a start `to` the village, with a
    /// new ford if need be. Fails if the start is wet, or the way runs along the stream.
    pub(super) fn open_way(&mut self, from: Point, to: Point) -> Option<()> {
        let bank = self.width / 2.0;
        (from.distance_to(&self.line) > bank + 2.0).then_some(())?;
        let meeting = match meetings(&[from, to], &self.line)[..] {
            [] => return (!within(bank + 0.25, &[from, to], &self.line)).then_some(()),
            [only] if only.squareness() > 0.6 => only,
            _ => return None,
        };
        let by_way_of = |at: Point| from.distance(at) + at.distance(to) - from.distance(to);
        if self.crossings.iter().all(|crossing| by_way_of(crossing.plot.at) > DETOUR) {
            self.has_room_at(meeting.at).then_some(())?;
            let size = (FORD_WIDTH, (self.width + 1.5).round());
            let plot = Plot::facing(meeting.at, size, meeting.other.right());
            self.crossings.push(Crossing { kind: Way::Ford, plot });
        }
        Some(())
    }
}
