"""Opens the sound device, and opens one again after it was missing or unplugged."""

from contextlib import suppress

import pygame
from pygame._sdl2 import audio, sdl2

RETRY_GAP = 2.0  # seconds; a device that fails as soon as it is opened must not be tried in every frame


class SoundDevice:
    """Looks for a device only after an event that suggests there is one, and never polls."""

    def __init__(self) -> None:
        self._has_news = False
        self._next_try = 0.0
        self.is_open = _open()
        if not self.is_open:
            _listen()

    def handle(self, event: pygame.Event) -> None:
        if getattr(event, "iscapture", False):
            return
        if event.type == pygame.AUDIODEVICEREMOVED and event.which:  # `which` is 0 for a device that was not in use.
            self.is_open, self._has_news = False, True
        # With no sound server running, SDL cannot report devices. A player who starts one leaves the window to do it.
        elif event.type in (pygame.AUDIODEVICEADDED, pygame.WINDOWFOCUSGAINED) and not self.is_open:
            self._has_news = True

    def reopen(self, now: float) -> bool:
        """Open a device if one may have appeared. Return whether this call did."""
        if not self._has_news or now < self._next_try:
            return False
        self._has_news, self._next_try = False, now + RETRY_GAP
        # Ask for the list first, because on Windows SDL can wait for seconds before it finds that there is no device.
        if _listen():
            pygame.mixer.quit()  # This stops the listening, so that each start of SDL's audio has its own stop.
            self.is_open = _open()
            if not self.is_open:
                _listen()
        return self.is_open


def _open() -> bool:
    with suppress(pygame.error):
        # The peaks are measured on 16-bit stereo, so SDL must convert for a device that has anything else.
        pygame.mixer.init(size=-16, channels=2, allowedchanges=pygame.AUDIO_ALLOW_FREQUENCY_CHANGE)
    return bool(pygame.mixer.get_init())


def _listen() -> list[str]:
    """Close the mixer, have SDL report new devices, and return those that are there now."""
    pygame.mixer.quit()
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        # SDL begins by reporting every device as new, which would set off another try.
        pygame.event.clear(pygame.AUDIODEVICEADDED, pump=False)
        return audio.get_audio_device_names()
    except sdl2.error:
        return []
