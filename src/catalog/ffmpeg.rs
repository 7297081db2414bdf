//! From `libavutil/error.h` of FFmpeg 9.0.2.

/// Declares the domain with the header fields and rows that depend on the target's errno.
macro_rules! domain_with_errno {
    ({ $($field:tt)* } $($row:tt)*) => {
        catalog_domain! {
            name: "ffmpeg",
            success: 0..,
            version: "9.0.2",
            __io_kinds: {
                AVERROR_EOF: UnexpectedEof,
                #[cfg(any(
                    target_os = "android",
                    target_os = "linux",
                    windows,
                    target_vendor = "apple",
                    target_os = "dragonfly",
                    target_os = "freebsd",
                    target_os = "netbsd",
                    target_os = "openbsd",
                ))]
                EAGAIN: Other,
            },
            $($field)*

            /// Status codes of FFmpeg's libraries (`int`).
            ///
            /// - Zero or more is a success: a size, a count or a stream's index.
            /// - Most failures are `AVERROR(e)`, the system's errno negated. Where the target has
            ///   Linux's usual numbers, the domain includes [`LinuxKernel`](super::LinuxKernel).
            ///   Elsewhere they are unlisted, so that none gets another system's name.
            /// - `AVERROR(EAGAIN)` is the pending code `Ffmpeg::EAGAIN` on Linux, Android, Windows,
            ///   Apple's systems and the BSDs. From a codec it asks for the opposite call: send if
            ///   receiving gave it, and receive if sending did. So it does not become `WouldBlock`.
            /// - `AVERROR_EOF` is how a stream normally ends, so give it an arm of its own. It is a
            ///   failure because opening a file that is cut short returns it too.
            /// - The `AVERROR_*` values are four letters packed into an integer and negated.
            #[non_exhaustive]
            pub enum Ffmpeg {
                /// this build has no bitstream filter of that name
                BsfNotFound = -1179861752 => AVERROR_BSF_NOT_FOUND: NotFound,
                /// FFmpeg reached a state that it should never be in
                Bug = -558323010 => AVERROR_BUG: Internal,
                /// the data does not fit the buffer that was given
                BufferTooSmall = -1397118274 => AVERROR_BUFFER_TOO_SMALL: BufferTooSmall,
                /// this build cannot read that codec
                DecoderNotFound = -1128613112 => AVERROR_DECODER_NOT_FOUND: NotFound,
                /// this build cannot read that container format
                DemuxerNotFound = -1296385272 => AVERROR_DEMUXER_NOT_FOUND: NotFound,
                /// this build cannot write that codec
                EncoderNotFound = -1129203192 => AVERROR_ENCODER_NOT_FOUND: NotFound,
                /// the input has ended, or a drained codec or filter has nothing more to give
                Eof = -541478725 => AVERROR_EOF: Other,
                /// the work was called off, usually by the interrupt callback; do not repeat it
                Exit = -1414092869 => AVERROR_EXIT: Cancelled,
                /// a codec library or driver that FFmpeg called has failed
                External = -542398533 => AVERROR_EXTERNAL: Other,
                /// the graph names a filter that this build lacks
                FilterNotFound = -1279870712 => AVERROR_FILTER_NOT_FOUND: NotFound,
                /// the input is damaged, or is not in the format that it was taken for
                Invaliddata = -1094995529 => AVERROR_INVALIDDATA: Corrupt,
                /// this build cannot write that container format
                MuxerNotFound = -1481985528 => AVERROR_MUXER_NOT_FOUND: NotFound,
                /// the object has no setting of that name
                OptionNotFound = -1414549496 => AVERROR_OPTION_NOT_FOUND: NotFound,
                /// the input or the request needs something that nobody has written yet
                Patchwelcome = -1163346256 => AVERROR_PATCHWELCOME: Unsupported,
                /// this build cannot open a URL with that scheme
                ProtocolNotFound = -1330794744 => AVERROR_PROTOCOL_NOT_FOUND: NotFound,
                /// the container has no track of the type that was asked for
                StreamNotFound = -1381258232 => AVERROR_STREAM_NOT_FOUND: NotFound,
                /// the same as AVERROR_BUG, under the number that Libav gave it
                Bug2 = -541545794 => AVERROR_BUG2: Internal,
                /// the call failed and no cause was given, often inside another library
                Unknown = -1313558101 => AVERROR_UNKNOWN: Other,
                /// the codec or feature is unfinished; strict_std_compliance can allow it
                Experimental = -733130664 => AVERROR_EXPERIMENTAL: Unsupported,
                /// the frame's format is not the one that the context was set up to take
                InputChanged = -1668179713 => AVERROR_INPUT_CHANGED: InvalidState,
                /// the frame's format is not the one that the context was set up to give
                OutputChanged = -1668179714 => AVERROR_OUTPUT_CHANGED: InvalidState,
                /// the server answered 400: it did not understand the request
                HttpBadRequest = -808465656 => AVERROR_HTTP_BAD_REQUEST: InvalidArgument,
                /// the server answered 401: the credentials are missing or wrong
                HttpUnauthorized = -825242872 => AVERROR_HTTP_UNAUTHORIZED: PermissionDenied,
                /// the server answered 403: it refuses access
                HttpForbidden = -858797304 => AVERROR_HTTP_FORBIDDEN: PermissionDenied,
                /// the server answered 404: nothing is at that address
                HttpNotFound = -875574520 => AVERROR_HTTP_NOT_FOUND: NotFound,
                /// the server answered 429: the client should slow down
                HttpTooManyRequests = -959591672 => AVERROR_HTTP_TOO_MANY_REQUESTS: Busy,
                /// the server answered with a status in the 400s that has no code of its own
                HttpOther4xx = -1482175736 => AVERROR_HTTP_OTHER_4XX: Other,
                /// the server answered with a status in the 500s: the fault is on its side
                HttpServerError = -1482175992 => AVERROR_HTTP_SERVER_ERROR: Other,
                $($row)*
            }
        }
    };
}

/// Keeps the first group of items where `cfg` holds, and the second where it does not.
macro_rules! either {
    (#[cfg($cfg:meta)] { $($holds:item)+ } else { $($does_not_hold:item)+ }) => {
        $(#[cfg($cfg)] $holds)+
        $(#[cfg(not($cfg))] $does_not_hold)+
    };
}

either! {
    // MIPS and SPARC number errno differently. PowerPC only adds 58, which stays unlisted.
    #[cfg(all(
        any(target_os = "linux", target_os = "android"),
        not(any(
            target_arch = "mips",
            target_arch = "mips32r6",
            target_arch = "mips64",
            target_arch = "mips64r6",
            target_arch = "sparc",
            target_arch = "sparc64",
        )),
    ))]
    {
        domain_with_errno! {
            { includes: [super::LinuxKernel], }
        }

        // A row of its own would hide the included one.
        impl Ffmpeg {
            /// `AVERROR(EAGAIN)`, under the name that it has on the other systems.
            pub const EAGAIN: crate::Error<Self> = crate::__private::failure(-11);
        }
    } else {
        domain_with_errno! {
            {}
            /// the call would have to wait, or the codec needs the opposite call first
            #[cfg(any(
                target_os = "linux",
                windows,
                target_vendor = "apple",
                target_os = "dragonfly",
                target_os = "freebsd",
                target_os = "netbsd",
                target_os = "openbsd",
            ))]
            Eagain = if cfg!(any(target_os = "linux", windows)) { -11 } else { -35 }
                => EAGAIN: Pending,
        }
    }
}
