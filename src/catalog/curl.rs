//! From `curl/curl.h` of curl 8.23.0.

catalog_domain! {
    name: "curl",
    success: 0,
    version: "8.23.0",
    __io_kinds: {
        CURLE_PARTIAL_FILE: UnexpectedEof,
        CURLE_GOT_NOTHING: UnexpectedEof,
        CURLE_FILESIZE_EXCEEDED: FileTooLarge,
        CURLE_REMOTE_DISK_FULL: StorageFull,
    },

    /// Status codes of libcurl's easy interface (`CURLcode`), which are also the `curl` command's
    /// exit status.
    ///
    /// - An HTTP status such as 404 is `CURLE_OK`, unless `CURLOPT_FAILONERROR` is set.
    /// - `CURLOPT_ERRORBUFFER` usually holds a more exact reason than the code.
    /// - The retired numbers are unlisted, because curl gives such numbers to new codes. 34, 41 and
    ///   51 are kept, since releases that are still in use return them.
    /// - `CURLMcode`, `CURLSHcode`, `CURLUcode` and `CURLHcode` are other types with the same
    ///   numbers.
    #[non_exhaustive]
    pub enum Curl {
        /// the call or the transfer did what was asked
        Ok = 0 => CURLE_OK: Success,
        /// this build lacks the URL's scheme, or an option has ruled it out
        UnsupportedProtocol = 1 => CURLE_UNSUPPORTED_PROTOCOL: Unsupported,
        /// the library could not set itself up for the transfer
        FailedInit = 2 => CURLE_FAILED_INIT: Internal,
        /// the address cannot be parsed, or none was given
        UrlMalformat = 3 => CURLE_URL_MALFORMAT: InvalidArgument,
        /// this libcurl was compiled without something that the request needs
        NotBuiltIn = 4 => CURLE_NOT_BUILT_IN: Unsupported,
        /// the lookup of the proxy's name gave no address
        CouldntResolveProxy = 5 => CURLE_COULDNT_RESOLVE_PROXY: NotFound,
        /// the lookup of the server's name gave no address
        CouldntResolveHost = 6 => CURLE_COULDNT_RESOLVE_HOST: NotFound,
        /// the server or proxy refused the connection, or is out of reach
        CouldntConnect = 7 => CURLE_COULDNT_CONNECT: Disconnected,
        /// the answer does not follow the protocol
        WeirdServerReply = 8 => CURLE_WEIRD_SERVER_REPLY | CURLE_FTP_WEIRD_SERVER_REPLY: Corrupt,
        /// the login worked, but the server keeps this file or directory from the user
        RemoteAccessDenied = 9
            => CURLE_REMOTE_ACCESS_DENIED | CURLE_FTP_ACCESS_DENIED: PermissionDenied,
        /// the server reported a failure instead of opening the active data connection
        FtpAcceptFailed = 10 => CURLE_FTP_ACCEPT_FAILED: Disconnected,
        /// the FTP server's answer to the password makes no sense
        FtpWeirdPassReply = 11 => CURLE_FTP_WEIRD_PASS_REPLY: Corrupt,
        /// the server did not open the active data connection in time
        FtpAcceptTimeout = 12 => CURLE_FTP_ACCEPT_TIMEOUT: TimedOut,
        /// the FTP server's answer to PASV or EPSV makes no sense
        FtpWeirdPasvReply = 13 => CURLE_FTP_WEIRD_PASV_REPLY: Corrupt,
        /// the address in the FTP server's passive mode reply cannot be parsed
        FtpWeird227Format = 14 => CURLE_FTP_WEIRD_227_FORMAT: Corrupt,
        /// the host for the FTP data connection could not be looked up
        FtpCantGetHost = 15 => CURLE_FTP_CANT_GET_HOST: NotFound,
        /// the HTTP/2 connection as a whole went wrong
        Http2 = 16 => CURLE_HTTP2: Io,
        /// the FTP server would not switch between text and binary
        FtpCouldntSetType = 17 => CURLE_FTP_COULDNT_SET_TYPE | CURLE_FTP_COULDNT_SET_BINARY: Other,
        /// the amount of data that arrived is not what the server announced
        PartialFile = 18 => CURLE_PARTIAL_FILE | CURLE_FTP_PARTIAL_FILE: Io,
        /// the FTP server did not start the download properly
        FtpCouldntRetrFile = 19 => CURLE_FTP_COULDNT_RETR_FILE: Other,
        /// the server refused one of the caller's own FTP or SFTP commands
        QuoteError = 21 => CURLE_QUOTE_ERROR | CURLE_FTP_QUOTE_ERROR: Other,
        /// the HTTP status is 400 or above, and CURLOPT_FAILONERROR is set
        HttpReturnedError = 22 => CURLE_HTTP_RETURNED_ERROR | CURLE_HTTP_NOT_FOUND: Other,
        /// the write callback or local file did not take all the data received
        WriteError = 23 => CURLE_WRITE_ERROR: Io,
        /// the server would not begin to take the data
        UploadFailed = 25 => CURLE_UPLOAD_FAILED | CURLE_FTP_COULDNT_STOR_FILE: Other,
        /// the read callback or local file did not supply the data to send
        ReadError = 26 => CURLE_READ_ERROR: Io,
        /// the library could not allocate what the call needs
        OutOfMemory = 27 => CURLE_OUT_OF_MEMORY: OutOfMemory,
        /// a limit on time ran out, or the transfer stayed below its lowest speed
        OperationTimedout = 28 => CURLE_OPERATION_TIMEDOUT | CURLE_OPERATION_TIMEOUTED: TimedOut,
        /// active mode could not be set up with the address in CURLOPT_FTPPORT
        FtpPortFailed = 30 => CURLE_FTP_PORT_FAILED: Other,
        /// the FTP server would not resume from an offset
        FtpCouldntUseRest = 31 => CURLE_FTP_COULDNT_USE_REST: Unsupported,
        /// the server will not send only a part of the resource
        RangeError = 33 => CURLE_RANGE_ERROR | CURLE_HTTP_RANGE_ERROR: Unsupported,
        /// older releases could not put the POST request together
        HttpPostError = 34 => CURLE_HTTP_POST_ERROR: Internal,
        /// the TLS handshake did not complete
        SslConnectError = 35 => CURLE_SSL_CONNECT_ERROR: Disconnected,
        /// the offset to continue from lies beyond the end of the file
        BadDownloadResume = 36
            => CURLE_BAD_DOWNLOAD_RESUME | CURLE_FTP_BAD_DOWNLOAD_RESUME: InvalidArgument,
        /// the path in a file: URL is missing or not accessible
        FileCouldntReadFile = 37 => CURLE_FILE_COULDNT_READ_FILE: Other,
        /// the directory server did not accept the session
        LdapCannotBind = 38 => CURLE_LDAP_CANNOT_BIND: PermissionDenied,
        /// the directory server did not carry out the query
        LdapSearchFailed = 39 => CURLE_LDAP_SEARCH_FAILED: Other,
        /// older releases missed a routine that they needed from zlib
        FunctionNotFound = 41 => CURLE_FUNCTION_NOT_FOUND: Unsupported,
        /// the application's progress or read function called the transfer off
        AbortedByCallback = 42 => CURLE_ABORTED_BY_CALLBACK: Cancelled,
        /// the call or option does not accept that value
        BadFunctionArgument = 43 => CURLE_BAD_FUNCTION_ARGUMENT: InvalidArgument,
        /// the socket could not be bound to the chosen local device, address or port
        InterfaceFailed = 45 => CURLE_INTERFACE_FAILED | CURLE_HTTP_PORT_FAILED: Other,
        /// the chain of new locations is longer than CURLOPT_MAXREDIRS
        TooManyRedirects = 47 => CURLE_TOO_MANY_REDIRECTS: Exhausted,
        /// this libcurl lacks the setting; it may be older than the caller's header
        UnknownOption = 48 => CURLE_UNKNOWN_OPTION | CURLE_UNKNOWN_TELNET_OPTION: Unsupported,
        /// the text given for a setting is malformed
        SetoptOptionSyntax = 49
            => CURLE_SETOPT_OPTION_SYNTAX | CURLE_TELNET_OPTION_SYNTAX: InvalidArgument,
        /// before curl 7.62, the server's certificate or fingerprint was rejected; that is 60 now
        Obsolete51 = 51 => CURLE_OBSOLETE51: PermissionDenied,
        /// the server closed the connection without sending a reply
        GotNothing = 52 => CURLE_GOT_NOTHING: Disconnected,
        /// the TLS library has no engine or provider of that name
        SslEngineNotfound = 53 => CURLE_SSL_ENGINE_NOTFOUND: NotFound,
        /// the TLS library would not make the engine its default
        SslEngineSetfailed = 54 => CURLE_SSL_ENGINE_SETFAILED: Other,
        /// the connection failed while data was going out
        SendError = 55 => CURLE_SEND_ERROR: Io,
        /// the connection failed while data was coming in
        RecvError = 56 => CURLE_RECV_ERROR: Io,
        /// this side's certificate or its key could not be loaded or used
        SslCertproblem = 58 => CURLE_SSL_CERTPROBLEM: InvalidArgument,
        /// the TLS library does not accept the chosen list of ciphers
        SslCipher = 59 => CURLE_SSL_CIPHER: Unsupported,
        /// the server's certificate or SSH key is not trusted, or is for another name
        PeerFailedVerification = 60
            => CURLE_PEER_FAILED_VERIFICATION
            | CURLE_SSL_CACERT
            | CURLE_SSL_PEER_CERTIFICATE: PermissionDenied,
        /// the body's compression is unknown, or its data is damaged
        BadContentEncoding = 61 => CURLE_BAD_CONTENT_ENCODING: Corrupt,
        /// the download is larger than CURLOPT_MAXFILESIZE
        FilesizeExceeded = 63 => CURLE_FILESIZE_EXCEEDED: Exhausted,
        /// the server would not switch to TLS, which CURLOPT_USE_SSL demands
        UseSslFailed = 64 => CURLE_USE_SSL_FAILED | CURLE_FTP_SSL_FAILED: Unsupported,
        /// the upload had to start over, and its source cannot seek
        SendFailRewind = 65 => CURLE_SEND_FAIL_REWIND: Io,
        /// the TLS library's engine or provider would not start
        SslEngineInitfailed = 66 => CURLE_SSL_ENGINE_INITFAILED: Other,
        /// the server did not accept the credentials
        LoginDenied = 67 => CURLE_LOGIN_DENIED: PermissionDenied,
        /// the TFTP server has no file of that name
        TftpNotfound = 68 => CURLE_TFTP_NOTFOUND: NotFound,
        /// the TFTP server refuses access to the file
        TftpPerm = 69 => CURLE_TFTP_PERM: PermissionDenied,
        /// the server has no room for the upload
        RemoteDiskFull = 70 => CURLE_REMOTE_DISK_FULL | CURLE_TFTP_DISKFULL: Exhausted,
        /// one side sent a TFTP request that the other does not allow
        TftpIllegal = 71 => CURLE_TFTP_ILLEGAL: InvalidArgument,
        /// a TFTP packet came from a port that is not part of the transfer
        TftpUnknownid = 72 => CURLE_TFTP_UNKNOWNID: Other,
        /// the server has that name already, and will not replace it
        RemoteFileExists = 73 => CURLE_REMOTE_FILE_EXISTS | CURLE_TFTP_EXISTS: AlreadyExists,
        /// the TFTP server does not know the account
        TftpNosuchuser = 74 => CURLE_TFTP_NOSUCHUSER: PermissionDenied,
        /// the file or directory of trusted certificates is missing or unusable
        SslCacertBadfile = 77 => CURLE_SSL_CACERT_BADFILE: Other,
        /// the server has nothing at the URL's path
        RemoteFileNotFound = 78 => CURLE_REMOTE_FILE_NOT_FOUND: NotFound,
        /// the SSH library failed, and the error buffer says how
        Ssh = 79 => CURLE_SSH: Other,
        /// the TLS session could not be closed in good order
        SslShutdownFailed = 80 => CURLE_SSL_SHUTDOWN_FAILED: Io,
        /// the call would have to wait for the socket; try again
        Again = 81 => CURLE_AGAIN: Pending,
        /// the file of revoked certificates is missing or unusable
        SslCrlBadfile = 82 => CURLE_SSL_CRL_BADFILE: Other,
        /// the server's certificate was not signed by the one in CURLOPT_ISSUERCERT
        SslIssuerError = 83 => CURLE_SSL_ISSUER_ERROR: PermissionDenied,
        /// the FTP server refused the PRET that announces a transfer
        FtpPretFailed = 84 => CURLE_FTP_PRET_FAILED: Unsupported,
        /// the RTSP reply carries the sequence number of another request
        RtspCseqError = 85 => CURLE_RTSP_CSEQ_ERROR: Corrupt,
        /// the RTSP reply belongs to another session
        RtspSessionError = 86 => CURLE_RTSP_SESSION_ERROR: Corrupt,
        /// the directory listing for a wildcard download is in an unknown form
        FtpBadFileList = 87 => CURLE_FTP_BAD_FILE_LIST: Corrupt,
        /// the application's callback for a file of a wildcard download stopped it
        ChunkFailed = 88 => CURLE_CHUNK_FAILED: Cancelled,
        /// the library's own signal that a transfer must queue for a connection
        NoConnectionAvailable = 89 => CURLE_NO_CONNECTION_AVAILABLE: Busy,
        /// the server's key is not one of those in CURLOPT_PINNEDPUBLICKEY
        SslPinnedpubkeynotmatch = 90 => CURLE_SSL_PINNEDPUBKEYNOTMATCH: PermissionDenied,
        /// the server's stapled OCSP reply is missing, invalid, or says revoked
        SslInvalidcertstatus = 91 => CURLE_SSL_INVALIDCERTSTATUS: PermissionDenied,
        /// this request's HTTP/2 stream was reset or went wrong
        Http2Stream = 92 => CURLE_HTTP2_STREAM: Io,
        /// a callback may not call this function
        RecursiveApiCall = 93 => CURLE_RECURSIVE_API_CALL: InvalidState,
        /// the local code for Kerberos, NTLM or the like failed
        AuthError = 94 => CURLE_AUTH_ERROR: Other,
        /// the HTTP/3 connection or stream went wrong
        Http3 = 95 => CURLE_HTTP3: Io,
        /// the QUIC handshake did not complete
        QuicConnectError = 96 => CURLE_QUIC_CONNECT_ERROR: Disconnected,
        /// the proxy did not set up the tunnel; CURLINFO_PROXY_ERROR says why
        Proxy = 97 => CURLE_PROXY: Disconnected,
        /// the server demands a certificate from the client
        SslClientcert = 98 => CURLE_SSL_CLIENTCERT: PermissionDenied,
        /// the system call that waits on the sockets failed
        UnrecoverablePoll = 99 => CURLE_UNRECOVERABLE_POLL: Io,
        /// a header or other piece of data is beyond the library's limit
        TooLarge = 100 => CURLE_TOO_LARGE: Exhausted,
        /// Encrypted Client Hello was demanded, and could not be used
        EchRequired = 101 => CURLE_ECH_REQUIRED: Unsupported,
    }
}
