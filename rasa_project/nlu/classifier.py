"""The intent of a message by itself, as a Rasa component."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_project.nlu.featurizer import text_to_classify
from rasa_project.nlu.intent_model import Floats, IntentModel

UNPLACED = "out_of_scope"
PROBABILITIES = "intent_probabilities"
"""Every intent's, for later components. It stays out of the output, and so out of the tracker."""
RANKING_LENGTH = 3
MODEL_FILE = "model.npz"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class KernelIntentClassifier(IntentClassifier, GraphComponent):
    """Trains and runs an IntentModel. config.yml explains the settings."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource
        self._model: IntentModel

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> KernelIntentClassifier:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> KernelIntentClassifier:
        classifier = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder:
            classifier._model = IntentModel.load(folder / MODEL_FILE)
        return classifier

    def train(self, training_data: TrainingData) -> Resource:
        from threadpoolctl import threadpool_limits

        examples = [example for example in training_data.intent_examples if example.get(TEXT)]
        # On a busy machine, BLAS threads spend longer waiting for each other than working.
        with threadpool_limits(1):
            self._model = IntentModel.fit(
                [example.get(TEXT) for example in examples],
                np.array([_vector(example) for example in examples]),
                [example.get(INTENT) for example in examples],
                locality=self._config["locality"],
                word_weight=self._config["word_weight"],
                ridge=self._config["ridge"],
            )
        with self._storage.write_to(self._resource) as folder:
            self._model.save(folder / MODEL_FILE)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            if message.get(TEXT):
                set_intent(message, self._probabilities(message))
        return messages

    def _probabilities(self, message: Message) -> dict[str, float]:
        scores = self._model.scores(text_to_classify(message), _vector(message))
        odds = np.exp(self._config["sharpness"] * scores)
        shares = dict(zip(self._model.intents.tolist(), (odds / odds.sum()).tolist(), strict=True))
        return shares | {UNPLACED: max(shares.get(UNPLACED, 0.0), self._config["floor"])}


def set_intent(message: Message, probabilities: Mapping[str, float]) -> None:
    """The likeliest intent, and the runners-up."""
    best = sorted(probabilities, key=lambda name: -probabilities[name])[:RANKING_LENGTH]
    ranking = [{"name": name, "confidence": probabilities[name]} for name in best]
    message.set(PROBABILITIES, probabilities)
    message.set(INTENT, dict(ranking[0]), add_to_output=True)
    message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)


def _vector(message: Message) -> Floats:
    _, sentence = message.get_dense_features(TEXT)
    return np.asarray(sentence.features[0])
