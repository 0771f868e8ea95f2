# Only amounts bind this diet, and words do not show those.
names: diabetic
