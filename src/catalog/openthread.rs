//! From `include/openthread/error.h` of openthread/openthread, API version 522.

catalog_domain! {
    name: "openthread",
    success: 0,
    version: "522",
    __io_kinds: {
        OT_ERROR_NO_ROUTE: HostUnreachable,
        OT_ERROR_ADDRESS_QUERY: InProgress,
        OT_ERROR_PENDING: InProgress,
    },

    /// Status codes of OpenThread (`otError`).
    ///
    /// - The C type is one byte wide under `arm-none-eabi-gcc`. Declare such a function as
    ///   returning `u8`, not [`Status`](crate::Status).
    /// - `OT_ERROR_PENDING` says that the result will come later, so do not repeat the call.
    /// - `OT_ERROR_ALREADY` is a failure, though it often means that there was nothing to do.
    /// - When a call that sends an `otMessage` fails, the caller still owns the message and must
    ///   free it.
    /// - Many codes only tell why a received frame was dropped, and appear in logs and counters.
    #[non_exhaustive]
    pub enum OpenThread {
        /// the call did what was asked
        None = 0 => OT_ERROR_NONE: Success,
        /// the call went wrong for a reason that has no code of its own
        Failed = 1 => OT_ERROR_FAILED: Other,
        /// the stack discarded the packet
        Drop = 2 => OT_ERROR_DROP: Other,
        /// the message pool or a table is full, or the caller's buffer is too small
        NoBufs = 3 => OT_ERROR_NO_BUFS: OutOfMemory,
        /// the stack knows no way to that destination
        NoRoute = 4 => OT_ERROR_NO_ROUTE: Disconnected,
        /// an earlier operation, such as a scan, must finish first
        Busy = 5 => OT_ERROR_BUSY: Busy,
        /// the message or text is malformed
        Parse = 6 => OT_ERROR_PARSE: Corrupt,
        /// an argument has a value that the call does not accept
        InvalidArgs = 7 => OT_ERROR_INVALID_ARGS: InvalidArgument,
        /// a frame or peer did not authenticate, as with a wrong key or joiner password
        Security = 8 => OT_ERROR_SECURITY: PermissionDenied,
        /// the packet waits while the mesh is asked which node has its destination
        AddressQuery = 9 => OT_ERROR_ADDRESS_QUERY: Pending,
        /// the radio's list of children with waiting data lacks that entry
        NoAddress = 10 => OT_ERROR_NO_ADDRESS: NotFound,
        /// the work was called off before it finished
        Abort = 11 => OT_ERROR_ABORT: Cancelled,
        /// this build or platform lacks the function
        NotImplemented = 12 => OT_ERROR_NOT_IMPLEMENTED: Unsupported,
        /// the call is not allowed now, as when the interface is down
        InvalidState = 13 => OT_ERROR_INVALID_STATE: InvalidState,
        /// the neighbour did not confirm the frame, even after the retries
        NoAck = 14 => OT_ERROR_NO_ACK: Io,
        /// the air was never clear for long enough to send
        ChannelAccessFailure = 15 => OT_ERROR_CHANNEL_ACCESS_FAILURE: Busy,
        /// the device is not part of a Thread network at present
        Detached = 16 => OT_ERROR_DETACHED: Disconnected,
        /// a frame arrived with a wrong checksum
        Fcs = 17 => OT_ERROR_FCS: Corrupt,
        /// the radio finished listening with nothing to hand over
        NoFrameReceived = 18 => OT_ERROR_NO_FRAME_RECEIVED: Io,
        /// the sender of a frame is not one that this device has a link with
        UnknownNeighbor = 19 => OT_ERROR_UNKNOWN_NEIGHBOR: NotFound,
        /// a frame names a sender that cannot be right, such as this device itself
        InvalidSourceAddress = 20 => OT_ERROR_INVALID_SOURCE_ADDRESS: Corrupt,
        /// the MAC filter does not admit the sender of a frame
        AddressFiltered = 21 => OT_ERROR_ADDRESS_FILTERED: PermissionDenied,
        /// a frame was meant for another device
        DestinationAddressFiltered = 22 => OT_ERROR_DESTINATION_ADDRESS_FILTERED: Other,
        /// there is no such entry, or an iteration has reached its end
        NotFound = 23 => OT_ERROR_NOT_FOUND: NotFound,
        /// what was asked for is running, or has been done before
        Already = 24 => OT_ERROR_ALREADY: AlreadyExists,
        /// no usable interface identifier could be made for the prefix
        Ip6AddressCreationFailure = 26 => OT_ERROR_IP6_ADDRESS_CREATION_FAILURE: Other,
        /// the device's mode or hardware rules this out
        NotCapable = 27 => OT_ERROR_NOT_CAPABLE: Unsupported,
        /// the peer or server did not answer in the time allowed
        ResponseTimeout = 28 => OT_ERROR_RESPONSE_TIMEOUT: TimedOut,
        /// the same frame was seen before, or the name is taken
        Duplicated = 29 => OT_ERROR_DUPLICATED: AlreadyExists,
        /// the other fragments of a packet did not arrive in time
        ReassemblyTimeout = 30 => OT_ERROR_REASSEMBLY_TIMEOUT: TimedOut,
        /// a packet on the management port does not meet its rules for addresses
        NotTmf = 31 => OT_ERROR_NOT_TMF: Other,
        /// the payload of a frame is not 6LoWPAN
        NotLowpanDataFrame = 32 => OT_ERROR_NOT_LOWPAN_DATA_FRAME: Unsupported,
        /// the neighbour's signal is too weak to make a link with it
        LinkMarginLow = 34 => OT_ERROR_LINK_MARGIN_LOW: Io,
        /// the command line interface does not know that word
        InvalidCommand = 35 => OT_ERROR_INVALID_COMMAND: InvalidArgument,
        /// the work has started, and its outcome will be reported later
        Pending = 36 => OT_ERROR_PENDING: Pending,
        /// the peer, such as the leader or a commissioner, turned the request down
        Rejected = 37 => OT_ERROR_REJECTED: Other,
        /// a placeholder that the stack does not mean to return
        Generic = 255 => OT_ERROR_GENERIC: Other,
    }
}
