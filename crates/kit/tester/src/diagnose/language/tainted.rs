//! Keeps a fault in the language from being reported again as another mistake.

use gridsearch::Grid;

use super::witness;
use crate::diagnose::deadline::CutShort;
use crate::diagnose::draft::Draft;
use crate::diagnose::finding::Finding;
use crate::diagnose::lab::Lab;
use crate::{Trial, Variant};

/// The inputs on which a fault in the language shows. The program may do anything on them, so they
/// prove nothing about any other mistake.
#[derive(Clone)]
pub(in crate::diagnose) enum TaintedInputs {
    /// No input. Either no fault was found, or it shows only in runs that do not end well, which
    /// give the other layers no answers anyway.
    None,
    /// The inputs on which a sanitizer, an exception or `watcher.py` reports a fault.
    Witnessed,
    /// The inputs on which this repaired program behaves differently from the unchanged one.
    Repaired(Variant),
}

impl TaintedInputs {
    /// Does what [`Draft::find`] does, but takes no tainted example, even while the draft is
    /// shrunk.
    pub(in crate::diagnose) fn find_elsewhere<'a>(
        &self,
        lab: &'a Lab,
        inputs: &[Vec<Grid>],
        examine: impl Fn(&[Grid]) -> Result<Option<Finding>, CutShort> + 'a,
    ) -> Result<Option<Draft<'a>>, CutShort> {
        let tainted = self.clone();
        Draft::find(inputs, move |maps| {
            let Some(finding) = examine(maps)? else { return Ok(None) };
            if tainted.contains_input_of(lab, &finding.example.trial)? {
                return Ok(None);
            }
            Ok(Some(finding))
        })
    }

    fn contains_input_of(&self, lab: &Lab, trial: &Trial) -> Result<bool, CutShort> {
        match self {
            Self::None => Ok(false),
            Self::Witnessed => Ok(witness::first_witness(lab, &trial.test.maps())?.is_some()),
            Self::Repaired(variant) => {
                let repaired = lab.run_variant(variant, &trial.test.maps())?;
                Ok(repaired.is_some_and(|repaired| !repaired.behaves_like(trial)))
            }
        }
    }
}
