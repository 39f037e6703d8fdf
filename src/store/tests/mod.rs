mod contract;
mod parsers;
