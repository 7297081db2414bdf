//! The host crate from outside, one module for each behaviour. They share a binary to save link time.

mod box_report;
mod c_text;
mod causes;
mod find_error;
mod links;
mod sync_last_error;

retcode::domain! {
    name: "radio",
    success: 0,
    enum Radio {
        /// the channel is in use
        Busy = -2 => RADIO_BUSY: Busy,
        Lost = -7 => RADIO_LOST: Disconnected,
    }
}
