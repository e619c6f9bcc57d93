//! Black-box tests of the program, in one binary.

mod desk;
mod docs;
mod figures;
mod house;
mod joust;
mod names;
mod night;
mod output;
mod papers;
mod pieces;
mod pit;
mod released;
mod retinue;
mod safety;
mod terrain;
mod tilt;
mod tournament;
mod typing;
mod village;
mod village_file;
