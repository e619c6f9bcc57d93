mod door;
mod forms;
mod pages;
