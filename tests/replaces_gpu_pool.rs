//! The errors of a GPU compute library that has no C codes: six types, and sets of them.

use retcode::{Error, Reason, Report, prelude::*};

retcode::domain! {
    name: "pool",
    success: 0,

    enum Pool {
        /// no device was found
        NoDevice = 1 => NO_DEVICE: NoDevice,
        /// the device is held by another user
        DeviceTaken = 2 => DEVICE_TAKEN: Busy,
        /// the kernel did not compile
        Compile = 3 => COMPILE: Compile,
        /// the device did not complete the work
        Completion = 4 => COMPLETION: Io,
        /// the pool has been initialized before
        AlreadyInitialized = 5 => ALREADY_INITIALIZED: InvalidState,
        /// the kernel failed as it ran
        Runtime = 6 => RUNTIME: Internal,
    }
}

retcode::subset! { enum GetError: Pool { Completion, NoDevice } }
retcode::subset! { enum BuildError: Pool { Compile, NoDevice } }
retcode::subset! { enum LaunchError: Pool { NoDevice, Runtime } }

retcode::subset! { enum NoDeviceError: Pool { NoDevice } => GetError, BuildError, LaunchError }
retcode::subset! { enum DeviceTakenError: Pool { DeviceTaken } }
retcode::subset! { enum CompileError: Pool { Compile } => BuildError }
retcode::subset! { enum CompletionError: Pool { Completion } => GetError }
retcode::subset! { enum InitializedError: Pool { AlreadyInitialized } }
retcode::subset! { enum RuntimeError: Pool { Runtime } => LaunchError }

/// A library in which the step with this code fails.
#[derive(Clone, Copy)]
struct Gpu(Option<Pool>);

impl Gpu {
    fn step<E: Copy + Into<Error<Pool>>>(self, error: E) -> Result<(), E> {
        if error.into().variant() == self.0 {
            Err(error)
        } else {
            Ok(())
        }
    }

    fn build(self) -> Result<(), BuildError> {
        self.step(NoDeviceError::NoDevice)?;
        Ok(self.step(CompileError::Compile)?)
    }

    fn launch(self) -> Result<(), LaunchError> {
        self.step(NoDeviceError::NoDevice)?;
        Ok(self.step(RuntimeError::Runtime)?)
    }

    fn get(self) -> Result<u32, GetError> {
        self.step(NoDeviceError::NoDevice)?;
        self.step(CompletionError::Completion)?;
        Ok(42)
    }

    fn run(self) -> Result<u32, Error<Pool>> {
        self.step(InitializedError::AlreadyInitialized)?;
        self.step(DeviceTakenError::DeviceTaken)?;
        self.build()?;
        self.launch()?;
        Ok(self.get()?)
    }
}

#[test]
fn each_error_is_a_type_of_its_own() {
    let errors: [Box<dyn std::error::Error + Send + Sync>; 6] = [
        NoDeviceError::NoDevice.into(),
        DeviceTakenError::DeviceTaken.into(),
        CompileError::Compile.into(),
        CompletionError::Completion.into(),
        InitializedError::AlreadyInitialized.into(),
        RuntimeError::Runtime.into(),
    ];
    assert_eq!(errors[1].to_string(), "DEVICE_TAKEN (pool:2)");
    assert_eq!(
        errors.map(|error| error.is::<CompileError>()),
        [false, false, true, false, false, false]
    );
}

#[test]
fn a_function_returns_only_its_subset() {
    let advice = |fault| match Gpu(fault).get() {
        Ok(_) => "done",
        Err(GetError::NoDevice) => "use the CPU",
        Err(GetError::Completion) => "run again",
    };
    assert_eq!(
        [None, Some(Pool::NoDevice), Some(Pool::Completion)].map(advice),
        ["done", "use the CPU", "run again"]
    );

    assert_eq!(Gpu(Some(Pool::Compile)).build(), Err(BuildError::Compile));
    assert_eq!(Gpu(Some(Pool::NoDevice)).build(), Err(BuildError::NoDevice));
    assert_eq!(Gpu(Some(Pool::Runtime)).launch(), Err(LaunchError::Runtime));
    assert_eq!(
        Gpu(Some(Pool::NoDevice)).launch(),
        Err(LaunchError::NoDevice)
    );
}

#[test]
fn all_six_widen_to_the_error_of_the_library() {
    assert_eq!(Gpu(None).run(), Ok(42));
    for code in 1..=6 {
        assert_eq!(
            Gpu(Pool::try_from(code).ok()).run().map_err(Error::code),
            Err(code)
        );
    }
}

#[test]
fn a_subset_carries_context() {
    let result = Gpu(Some(Pool::Compile)).build().during("build");
    let report: Report<BuildError, Reason<16>> =
        result.reason(format_args!("line {}", 3)).unwrap_err();
    assert_eq!(
        (report.error(), report.reason().as_str()),
        (BuildError::Compile, "line 3")
    );
}
