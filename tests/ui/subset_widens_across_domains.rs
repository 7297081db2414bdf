//~ type mismatch resolving `<DiskError as Subset>::Of == Radio`

include!("shared/radio.rs");

retcode::domain! {
    name: "disk",
    success: 0,
    pub enum Disk {
        Busy = 1 => DISK_BUSY: Busy,
    }
}
retcode::subset! { pub enum DiskError: Disk { Busy } }
retcode::subset! { pub enum BusyError: Radio { Busy } => DiskError }
