//! The few C declarations that the tests and the example need, as `-sys` crates would give them.
//!
//! They are written for Debian 12 on x86-64.
#![allow(non_snake_case)]

pub mod cl;
pub mod vk;
