"""A rate limit that holds across replicas."""

from __future__ import annotations

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor

from knowledge.cache import digest
from knowledge.store.database import DatabaseError
from rasa_project.redis_server import RedisServer
from rasa_project.web.limits import RateLimit

logger = logging.getLogger(__name__)

RETRY_SECONDS = 5
# The bucket of RateLimit, on Redis's clock. Lua's numbers would be cut to integers on return.
_TAKE = """
local size, clock = tonumber(ARGV[1]), redis.call('TIME')
local now = clock[1] + clock[2] / 1e6
local bucket = redis.call('HMGET', KEYS[1], 'tokens', 'at')
local gained = math.max(0, now - (tonumber(bucket[2]) or now)) * size / 60
local tokens = math.min(size, (tonumber(bucket[1]) or size) + gained)
redis.call('HSET', KEYS[1], 'tokens', tokens >= 1 and tokens - 1 or tokens, 'at', now)
redis.call('EXPIRE', KEYS[1], 60)
return tostring(math.max(0, (1 - tokens) * 60 / size))
"""


class Pace:
    """Each process counts as well: that refuses a flood at once, and holds while Redis is down."""

    def __init__(self, name: str, per_minute: int, redis: RedisServer | None) -> None:
        self.name = name
        self._per_minute = per_minute
        self._redis = redis
        self._here = RateLimit(per_minute)
        # One thread, so that callers go on in the order in which they came.
        self._asking = ThreadPoolExecutor(1, thread_name_prefix="pace")
        self._down_until = 0.0

    async def wait(self, key: str) -> float:
        """Take a token and return 0, or else return the seconds until there is one."""
        if (seconds := self._here.wait(key)) or not self._redis:
            return seconds
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._asking, self._everywhere, self._redis, key)

    def _everywhere(self, redis: RedisServer, key: str) -> float:
        if time.monotonic() < self._down_until:
            return 0.0
        try:
            with redis.using() as client:
                bucket = f"ladle:pace:{digest([self.name, key])}"
                return float(client.eval(_TAKE, 1, bucket, self._per_minute))
        except DatabaseError as error:
            logger.error("%s", error)
            self._down_until = time.monotonic() + RETRY_SECONDS
            return 0.0
