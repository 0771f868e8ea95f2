recipe: default.v1
assistant_id: ladle
language: en

pipeline:
  - name: rasa_project.nlu.featurizer.SentenceFeaturizer
  - name: rasa_project.nlu.classifier.LogisticIntentClassifier
    C: 30
    threshold: 0.15
  - name: rasa_project.nlu.extractors.TermExtractor
  - name: rasa_project.nlu.extractors.PositionExtractor

policies:
  - name: RulePolicy
    # Answers every intent that no rule covers.
    core_fallback_action_name: action_not_yet
