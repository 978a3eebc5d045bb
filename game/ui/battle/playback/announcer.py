"""Draws the player's attention to bosses, losses, objectives, arrivals, cards and wind-ups."""

from game.model import events
from game.ui.battle.playback import pacing
from game.ui.battle.playback.animator import AnimationContext, Animator
from game.ui.battle.playback.callouts import Callout
from game.ui.battle.playback.news import News, NewsItem
from game.ui.battle.playback.pending_animator import PendingAnimator
from game.ui.battle.playback.spotlight import Occasion
from game.ui.core.theme import ORANGE, PURPLE, RED
from game.ui.render.camera import middle


class Announcer(Animator):
    def __init__(self, context: AnimationContext) -> None:
        super().__init__(context)
        self.news = News()
        self._latest: events.Event | None = None
        self._pending = PendingAnimator(context)

    def announce(self, event: events.Event, seconds: float | None) -> None:
        self._mark_big_moment(event, seconds)
        self._tell_story(event, seconds)
        if isinstance(event, events.PendingShown | events.PendingEnded):
            self._tell_of_mark(event, seconds)

    def _mark_big_moment(self, event: events.Event, seconds: float | None) -> None:
        """Announce a boss even when the event is skipped, because the player must learn what it does."""
        occasion: Occasion
        if figure := pacing.entering_boss(self._battle, event):
            occasion = "boss"
            if not self._context.repeating:
                self._spotlight.introduce(figure)
        elif seconds is not None and isinstance(event, events.HealthChanged) and pacing.is_loss(self._battle, event):
            figure, occasion = event.who, "dead" if event.status == "dead" else "fallen"
            self._spotlight.mourn(figure, occasion)
        else:
            return
        if seconds is not None and not self._context.reduced_motion:
            self._spotlight.hold_on(figure, occasion)
            self._effects.pulse(middle(self._view.figures[figure].cell), 2.5, PURPLE if occasion == "boss" else RED)

    def _tell_story(self, event: events.Event, seconds: float | None) -> None:
        """Give news of objectives and arrivals even when the event is skipped, and look at what happens out of view."""
        before, self._latest = self._latest, event
        if isinstance(event, events.ObjectiveChanged) and event.status != "waiting" and not self._context.repeating:
            self.news.add(NewsItem(event.status, event.label), event.id, self._view.round)
            self._sound(f"objective_{event.status}")
        elif isinstance(event, events.BarrierChanged) and pacing.is_deed(before, event):
            self._glance_at(middle(event.cell), seconds)
        elif isinstance(event, events.Appeared) and (at := self._view.where(event.mob)):
            if (is_spawned := pacing.is_deed(before, event)) and not self._context.repeating:
                self.news.add(NewsItem("arrival", self._battle.name(event.mob)), event.mob, self._view.round)
            if seconds is not None and (is_spawned or (event.how == "risen" and self._battle.civilians("dead"))):
                self._glance_at(at, seconds)
                self._effects.pulse(at, 3, ORANGE)
                self._callouts.shown.append(Callout(self._battle.name(event.mob).upper(), ORANGE, at))
                self._sound("groan" if self._battle.trait_value(event.mob, "shambles") else "shriek", at)

    def _tell_of_mark(self, event: events.PendingShown | events.PendingEnded, seconds: float | None) -> None:
        """Present a card or a wind-up even when the event is skipped, because the player must answer it."""
        if isinstance(event, events.PendingShown) and not self._context.repeating:
            self._spotlight.present(event.pending)
        if seconds is None:
            return
        if isinstance(event, events.PendingEnded) and not event.happens:
            self._pending.fizzle(event.pending)
            return
        if at := self._view.place_of(event.pending):
            self._glance_at(at, seconds)
        (self._pending.show if isinstance(event, events.PendingShown) else self._pending.strike)(event.pending)
