//! Editor features, a file each. They take a document and byte offsets, and return plain data.

pub(crate) mod completion;
pub(crate) mod fixes;
pub(crate) mod format;
pub(crate) mod highlighting;
pub(crate) mod hover;
pub(crate) mod inlay_hints;
pub(crate) mod links;
pub(crate) mod outline;
pub(crate) mod stepper;
