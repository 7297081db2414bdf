//! From `host/ble_hs.h` of apache/mynewt-nimble, commit 1e8ed6027.

catalog_domain! {
    name: "nimble",
    success: 0,
    includes: [super::BluetoothAtt at 0x100, super::BluetoothHci at 0x200],
    version: "1e8ed6027",
    __io_kinds: { BLE_HS_ESTORE_CAP: StorageFull },

    /// Status codes of the Apache NimBLE host (`int`), in Mynewt, ESP-IDF and elsewhere.
    ///
    /// - It includes [`BluetoothAtt`](super::BluetoothAtt) at 0x100 and
    ///   [`BluetoothHci`](super::BluetoothHci) at 0x200. So the disconnection reason 531 is HCI's
    ///   0x13.
    /// - Four more ranges have no names of their own and are unlisted: L2CAP from 0x300, pairing
    ///   failures on this side from 0x400 and at the peer from 0x500, and hardware faults from
    ///   0x600.
    /// - `BLE_HS_EDONE` and `BLE_HS_ESTALLED` are warnings. After `BLE_HS_ESTALLED` the stack owns
    ///   the data, so do not send it again.
    /// - `BLE_HS_EALREADY` is a failure, unlike errno's `EALREADY`.
    /// - An attribute's access callback returns a plain ATT code, without the 0x100.
    /// - The names look like errno's, but the numbers differ.
    #[non_exhaustive]
    pub enum Nimble {
        /// the call cannot be carried out just now; try again
        Eagain = 1 => BLE_HS_EAGAIN: Pending,
        /// the procedure is running already, or is stopped already
        Ealready = 2 => BLE_HS_EALREADY: InvalidState,
        /// an argument has a value that the call does not accept
        Einval = 3 => BLE_HS_EINVAL: InvalidArgument,
        /// the data does not fit the buffer or packet, such as 31 bytes of advertising
        Emsgsize = 4 => BLE_HS_EMSGSIZE: BufferTooSmall,
        /// nothing matches, such as a stored bond or a service
        Enoent = 5 => BLE_HS_ENOENT: NotFound,
        /// a pool is used up, most often that of packet buffers
        Enomem = 6 => BLE_HS_ENOMEM: OutOfMemory,
        /// no link has that handle
        Enotconn = 7 => BLE_HS_ENOTCONN: Disconnected,
        /// the feature is turned off in this build, or is not implemented
        Enotsup = 8 => BLE_HS_ENOTSUP: Unsupported,
        /// one of the application's callbacks misbehaved
        Eapp = 9 => BLE_HS_EAPP: Other,
        /// what the peer sent is malformed
        Ebaddata = 10 => BLE_HS_EBADDATA: Corrupt,
        /// a call to the operating system failed
        Eos = 11 => BLE_HS_EOS: Internal,
        /// the controller sent an event or reply that makes no sense
        Econtroller = 12 => BLE_HS_ECONTROLLER: Io,
        /// the procedure did not finish in the time allowed
        Etimeout = 13 => BLE_HS_ETIMEOUT: TimedOut,
        /// the procedure, such as a discovery, has no more results
        Edone = 14 => BLE_HS_EDONE: Warning,
        /// another procedure must finish first
        Ebusy = 15 => BLE_HS_EBUSY: Busy,
        /// the peer turned the request down, such as new connection parameters
        Ereject = 16 => BLE_HS_EREJECT: Other,
        /// the call failed for a reason that has no code of its own
        Eunknown = 17 => BLE_HS_EUNKNOWN: Other,
        /// only the other side of the link, central or peripheral, may do this
        Erole = 18 => BLE_HS_EROLE: InvalidState,
        /// the controller did not answer a command in time
        EtimeoutHci = 19 => BLE_HS_ETIMEOUT_HCI: TimedOut,
        /// the controller had no buffer for an event
        EnomemEvt = 20 => BLE_HS_ENOMEM_EVT: OutOfMemory,
        /// the device has no identity address of the type that was asked for
        Enoaddr = 21 => BLE_HS_ENOADDR: InvalidState,
        /// the host has not made contact with the controller yet; wait for sync_cb
        Enotsynced = 22 => BLE_HS_ENOTSYNCED: InvalidState,
        /// the link must be paired with authentication first
        Eauthen = 23 => BLE_HS_EAUTHEN: PermissionDenied,
        /// the application has not given this peer access
        Eauthor = 24 => BLE_HS_EAUTHOR: PermissionDenied,
        /// the link must be encrypted first
        Eencrypt = 25 => BLE_HS_EENCRYPT: PermissionDenied,
        /// the link's key is too short for this
        EencryptKeySz = 26 => BLE_HS_EENCRYPT_KEY_SZ: PermissionDenied,
        /// the store has no room for another bond or subscription
        EstoreCap = 27 => BLE_HS_ESTORE_CAP: Exhausted,
        /// the store of bonds could not be read or written
        EstoreFail = 28 => BLE_HS_ESTORE_FAIL: Io,
        /// the host stopped the procedure to do something else, such as change address
        Epreempted = 29 => BLE_HS_EPREEMPTED: Interrupted,
        /// the host has been stopped
        Edisabled = 30 => BLE_HS_EDISABLED: InvalidState,
        /// the L2CAP channel ran out of credits; it will send the rest when it gets more
        Estalled = 31 => BLE_HS_ESTALLED: Warning,
    }
}
