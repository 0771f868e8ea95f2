"""Training sentences, one YAML file per topic. A package so that wheels carry them."""
