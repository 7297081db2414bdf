//! `Fault` and `History` from outside. The modules share a binary to save link time.

mod crash;
mod damage;
mod device;
mod history;
mod routes;
mod stored;
mod token;
