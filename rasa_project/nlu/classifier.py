"""Intents, by logistic regression on sentence vectors."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray
from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.recipes.default_recipe import DefaultV1Recipe
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.nlu.classifiers.classifier import IntentClassifier
from rasa.shared.nlu.constants import INTENT, INTENT_RANKING_KEY, TEXT
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

UNPLACED = "out_of_scope"
WEIGHTS_FILE = "weights.npz"


@DefaultV1Recipe.register(DefaultV1Recipe.ComponentType.INTENT_CLASSIFIER, is_trainable=True)
class LogisticIntentClassifier(IntentClassifier, GraphComponent):
    """Unlike Rasa's own, it has a `C`, and is stored and run as plain arrays."""

    def __init__(self, config: dict[str, Any], storage: ModelStorage, resource: Resource) -> None:
        self._config = config
        self._storage = storage
        self._resource = resource
        self._arrays: dict[str, NDArray[Any]] = {}

    @staticmethod
    def get_default_config() -> dict[str, Any]:
        """Below `threshold`, the best intent gives way to out_of_scope."""
        return {"C": 30.0, "threshold": 0.0, "ranking_length": 3}

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> LogisticIntentClassifier:
        return cls(config, model_storage, resource)

    @classmethod
    def load(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
        **kwargs: Any,
    ) -> LogisticIntentClassifier:
        classifier = cls(config, model_storage, resource)
        with model_storage.read_from(resource) as folder, np.load(folder / WEIGHTS_FILE) as arrays:
            classifier._arrays = dict(arrays)
        return classifier

    def train(self, training_data: TrainingData) -> Resource:
        from sklearn.linear_model import LogisticRegression
        from threadpoolctl import threadpool_limits

        examples = [example for example in training_data.intent_examples if example.get(TEXT)]
        model = LogisticRegression(C=self._config["C"], class_weight="balanced", max_iter=500)
        # The matrices are small: BLAS threads cost more than they save.
        with threadpool_limits(1):
            model.fit([_vector(e) for e in examples], [e.get(INTENT) for e in examples])
        self._arrays = {"intents": model.classes_, "weights": model.coef_, "bias": model.intercept_}
        with self._storage.write_to(self._resource) as folder:
            np.savez(folder / WEIGHTS_FILE, **self._arrays)
        return self._resource

    def process(self, messages: list[Message]) -> list[Message]:
        for message in messages:
            ranking = self._ranking(message) if message.get(TEXT) else []
            if ranking and ranking[0]["confidence"] >= self._config["threshold"]:
                intent = ranking[0]
            else:
                intent = {"name": UNPLACED, "confidence": self._config["threshold"]}
            message.set(INTENT, intent, add_to_output=True)
            message.set(INTENT_RANKING_KEY, ranking, add_to_output=True)
        return messages

    def _ranking(self, message: Message) -> list[dict[str, Any]]:
        scores = self._arrays["weights"] @ _vector(message) + self._arrays["bias"]
        odds = np.exp(scores - scores.max())
        return [
            {"name": str(self._arrays["intents"][i]), "confidence": float(odds[i] / odds.sum())}
            for i in np.argsort(-odds)[: self._config["ranking_length"]]
        ]


def _vector(message: Message) -> NDArray[np.float32]:
    _, sentence = message.get_dense_features(TEXT)
    return np.asarray(sentence.features[0])
