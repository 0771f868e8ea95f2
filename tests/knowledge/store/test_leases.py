from concurrent.futures import ThreadPoolExecutor

from knowledge.store.leases import Lease


def test_of_several_rivals_one_gets_the_lease(database):
    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(lambda _: Lease(database, "poller").take(60), range(8))) == 1


def test_a_lease_is_kept_by_renewing_and_passes_on_when_it_lapses(database):
    now = [1_700_000_000.0]
    first, second = (Lease(database, "poller", lambda: now[0]) for _ in range(2))
    for _ in range(3):
        assert (first.take(15), second.take(15)) == (True, False)
        now[0] += 10
    now[0] += 5
    assert (second.take(15), first.take(15)) == (True, False)


def test_only_its_holder_can_release_a_lease(database):
    first, second = Lease(database, "poller"), Lease(database, "poller")
    first.take(60)
    second.release()
    assert not second.take(60)
    first.release()
    assert second.take(60)
