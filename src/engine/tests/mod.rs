mod door;
mod forms;
