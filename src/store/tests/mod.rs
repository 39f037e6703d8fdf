mod contract;
mod parsers;
mod scores;
