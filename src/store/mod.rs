//! What outlives a run.

mod settings;

pub(crate) use settings::Settings;
