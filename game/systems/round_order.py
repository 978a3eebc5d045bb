"""The whole round in one table: each phase, and the processors that run in it, in order.

A phase is a kind of step. One of its processors puts the next step on the battle's agenda, as each comment says.
"""

from game.engine.step_loop import Phases
from game.model.round_state import (
    Activate,
    EndRound,
    Finish,
    NextBoard,
    NextInOrder,
    Prepare,
    RollInitiative,
    RollIntents,
    Upkeep,
)
from game.systems.alarm import RaiseAlarmForTheRound
from game.systems.alerting import CheckNoticing
from game.systems.auras import SpreadAuras
from game.systems.decoys import RemoveSpentDecoys, SoundDecoys
from game.systems.fallen import BleedOut, RaiseTheDead
from game.systems.fire_lines import PutOutFires
from game.systems.gear import DiscardSpentGear
from game.systems.horde.activation import ActivateMob
from game.systems.horde.merging import MergeMobs, PartBosses
from game.systems.initiative import AdvanceTurnOrder, CallNextActor, SetTurnOrder
from game.systems.master.effects import ResolveCards
from game.systems.master.face_down_markers import MoveFaceDownMarkers
from game.systems.master.pinpointing import PinpointTheSquad
from game.systems.master.reinforcements import RefillEmptyBoard, SpawnMobs
from game.systems.master.wind_ups import WindUp
from game.systems.next_board import EnterNextBoard
from game.systems.outcome import CheckOutcome, FollowAndLeave
from game.systems.preparation.phase import OpenPreparation
from game.systems.reactions import AdvanceIntents, RollMobIntents
from game.systems.rounds import BeginRound, CloseRound
from game.systems.story.firing import UpdateStory
from game.systems.story.setup import SetUpStory
from game.systems.turns import BeginSurvivorTurn

PHASES: Phases = {
    # RollInitiative follows.
    Upkeep: (
        BeginRound,
        AdvanceIntents,
        RaiseTheDead,
        SetUpStory,
        WindUp,
        ResolveCards,
        SpawnMobs,
        CheckNoticing,
        SoundDecoys,
        SpreadAuras,
        UpdateStory,
    ),
    # This comes between the first Upkeep and RollInitiative, in a mission that has a preparation phase.
    Prepare: (OpenPreparation,),
    # RollIntents follows.
    RollInitiative: (SetTurnOrder,),
    # NextInOrder follows.
    RollIntents: (RollMobIntents,),
    # Activate follows, or EndRound once everyone has acted.
    NextInOrder: (CallNextActor, WindUp, UpdateStory),
    # Finish follows: at once for a mob, and for a survivor when their orders end the turn.
    Activate: (BeginSurvivorTurn, ActivateMob, UpdateStory),
    # NextInOrder follows, unless CheckOutcome ends the battle or moves on to NextBoard.
    Finish: (
        AdvanceTurnOrder,
        WindUp,
        PinpointTheSquad,
        FollowAndLeave,
        CheckOutcome,
        RefillEmptyBoard,
        CheckNoticing,
        SpreadAuras,
        UpdateStory,
    ),
    # Upkeep follows, with the same exceptions.
    EndRound: (
        CloseRound,
        RaiseAlarmForTheRound,
        PinpointTheSquad,
        PutOutFires,
        MergeMobs,
        PartBosses,
        BleedOut,
        DiscardSpentGear,
        MoveFaceDownMarkers,
        CheckOutcome,
        RemoveSpentDecoys,
        UpdateStory,
    ),
    # Upkeep follows.
    NextBoard: (EnterNextBoard,),
}
