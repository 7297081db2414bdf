//! Compiles the sensor's SDK.

fn main() {
    println!("cargo::rerun-if-changed=sdk");
    cc::Build::new()
        .file("sdk/acme_sensor.c")
        .compile("acme_sensor");
}
