"""The bounded queue, and its worker processes."""

import asyncio
import os
import pickle
import threading
import time

import pytest

import kibitz
from kibitz.content import load
from kibitz.server.workers.process import WorkerFailed
from kibitz.server.workers.queue import Busy, LoopQueue, ProcessQueue, Queue
from kibitz.session.refusal import Refusal
from kibitz.site.names import checked_name


def test_work_waits_in_order_with_people_first_and_a_full_room_refuses_at_once():
    queue, done = Queue(at_once=1, room=2, patience=60), []

    async def work(name, gives_way=False):
        async with queue.place(gives_way):
            done.append(name)

    async def rush():
        async with queue.place():
            tasks = [asyncio.create_task(work(name, "bot" in name)) for name in ("bot", "bot 2", "ada", "bo")]
            await asyncio.sleep(0)
            with pytest.raises(Busy):
                await work("cy")
        await asyncio.gather(*tasks)

    asyncio.run(rush())
    assert done == ["ada", "bo", "bot", "bot 2"]
    assert (queue.running, queue.waiting, queue.refused) == (0, 0, 1)


def test_the_event_loop_takes_turns_with_its_own_work_and_bots_are_late_but_never_left_out():
    queue, done = LoopQueue(at_once=1, room=99, patience=60), []

    async def work(name):
        await queue.take_turn(gives_way=name == "b")
        done.append(name)

    async def rush():
        tasks = [asyncio.create_task(work(name)) for name in "pbb" + "p" * 9]
        await asyncio.sleep(0)
        assert done == ["p"]
        await asyncio.gather(*tasks)

    asyncio.run(rush())
    assert "".join(done) == "ppppppppbppb"


def test_a_thread_keeps_its_place_when_its_caller_leaves_and_the_next_runs_out_of_patience():
    queue, finish = Queue(at_once=1, room=9, patience=0.05), threading.Event()

    async def leave():
        callers = [asyncio.create_task(queue.run(finish.wait)) for _ in range(2)]
        await asyncio.sleep(0)
        for caller in callers:
            caller.cancel()
        with pytest.raises(Busy):
            await queue.run(pytest.fail)
        finish.set()
        queue.patience = 60
        return await queue.run(str, 7)

    assert asyncio.run(leave()) == "7" and (queue.running, queue.waiting) == (0, 0)


def test_a_worker_is_kept_after_an_error_replaced_after_a_death_and_ended_by_its_deadline_or_idleness():
    queue = ProcessQueue(at_once=1, room=1, patience=60, deadline=60, niceness=1)

    async def use():
        first = await queue.run(os.getpid)
        assert first != os.getpid() and await queue.run(os.nice, 0) == min(os.nice(0) + 1, 19)
        await queue.run(print, "This is no answer.")
        with pytest.raises(kibitz.BadSetup, match="chess"):
            await queue.run(kibitz.start, "chess")
        with pytest.raises(Refusal, match="name-length") as refused:
            await queue.run(checked_name, "")
        with pytest.raises(WorkerFailed, match="ZeroDivisionError"):
            await queue.run(divmod, 1, 0)
        assert refused.value.details == {"limit": 24} and await queue.run(os.getpid) == first
        with pytest.raises(WorkerFailed, match="status 3"):
            await queue.run(os._exit, 3)
        second, queue.deadline = await queue.run(os.getpid), 0.1
        with pytest.raises(Refusal, match="too-slow"):
            await queue.run(time.sleep, 600)
        queue.deadline = 60
        third = await queue.run(os.getpid)
        queue.rest(idle_seconds=0)
        await queue.run(os.getpid)
        return first, second, third

    for pid in asyncio.run(use()):
        with pytest.raises(ProcessLookupError):
            os.kill(pid, 0)
    queue.close()


@pytest.mark.parametrize("game", ["detectives", "pocket-war", "traders", "unicornio"])
def test_play_adds_nothing_to_a_contents_pickle_so_other_threads_may_play_while_it_is_sent(game):
    edition = [*kibitz.games()[game].editions][-1]
    content = pickle.loads(pickle.dumps(load(kibitz.games()[game], None, edition)))
    before = len(pickle.dumps(content.built))
    match, bot = kibitz.start(game, seed=1, content=content), kibitz.bot("normal", seed=1)
    while not match.over and match.step < 60:
        match.choose(bot.choose(match))
    assert len(pickle.dumps(content.built)) == before
