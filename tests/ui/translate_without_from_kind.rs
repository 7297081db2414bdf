//~ FromKind

include!("shared/radio.rs");

pub fn send() {
    let _ = Radio::RADIO_BUSY.translate::<Radio>();
}
