//~ use the constant with the vendor's name, such as `Libusb::LIBUSB_ERROR_TIMEOUT`

include!("shared/radio.rs");

pub fn send() -> Result<(), retcode::Fault> {
    Err(Radio::Busy)?
}
