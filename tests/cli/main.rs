//! Black-box tests of the program, in one binary.

mod desk;
mod joust;
mod pit;
mod retinue;
mod tilt;
mod village;
