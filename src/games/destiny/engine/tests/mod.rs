mod balance;
mod progress;
mod turns;
