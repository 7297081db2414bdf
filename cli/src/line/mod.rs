//! Reads a line of any program's log: which number is the code, and whose it is.
