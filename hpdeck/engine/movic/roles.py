"""Reading a card's roles off its definition. P-Links count as on."""

from typing import Final

from hpdeck.engine.movic.abilities import effects, field_effects, special_effects
from hpdeck.engine.movic.abilities.effects import Effect, If
from hpdeck.engine.movic.abilities.field_effects import FieldEffect
from hpdeck.engine.movic.abilities.kinds import Ability, Declare, Definition, Resolving, Trigger
from hpdeck.engine.movic.abilities.selectors import Allies, Each, FromGroup, Selector
from hpdeck.engine.movic.abilities.statics import Aura, CheaperInHand, Has, Pricing
from hpdeck.engine.movic.terms import CHARGE, COUNTERATTACK, HASTE, Keyword
from hpdeck.engine.roles import Role, Roles, in_order

_BY_EFFECT: Final[dict[type, tuple[Role, ...]]] = {
    effects.Draw: ("draw",),
    effects.Discard: ("self-discard",),
    effects.OpponentDiscards: ("discard",),
    effects.Dig: ("dig",),
    effects.Salvage: ("recursion",),
    effects.Recycle: ("heal",),
    effects.Deploy: ("deploy",),
    effects.HandToMP: ("ramp",),
    effects.ReadyMP: ("ramp",),
    effects.RestOpponentsMP: ("lock",),
    effects.Discount: ("cost-reduction",),
    field_effects.Ready: ("ready",),
    field_effects.ToMain: ("revive",),
    field_effects.Redirect: ("prevention",),
    special_effects.RevealOpponentsTop: ("peek",),
    special_effects.TakeTuckedCard: ("draw",),
    special_effects.Visit: ("deploy",),
    special_effects.FetchEquipment: ("dig", "search"),
}
_AGAINST_THEM: Final[dict[type, Role]] = {
    field_effects.Down: "removal",
    field_effects.Destroy: "removal",
    field_effects.ToHand: "bounce",
    field_effects.Rest: "rest",
    field_effects.ChangeCost: "weaken",
}
"""Done to one's own cards, these are a price and no role."""
_BY_KEYWORD: Final[dict[Keyword, Role]] = {HASTE: "haste", CHARGE: "haste", COUNTERATTACK: "buff"}


def roles_of(definition: Definition) -> Roles:
    roles: set[Role] = set()
    details: set[str] = set()
    for linked in definition:
        ability = linked.unlinked()
        found = _of_ability(ability)
        times = [str(event) for event in ability.events] if isinstance(ability, Trigger) else [type(ability).__name__]
        roles.update(found)
        details.update(times, [f"{role} {time}" for role in found for time in times])
    return Roles(in_order(roles), None, frozenset(details))


def _of_ability(ability: Ability) -> list[Role]:
    if isinstance(ability, Resolving):
        roles = [role for effect in ability.effects for role in _of_effect(effect)]
        return [*roles, "self-discard"] if isinstance(ability, Declare) and ability.cost.from_hand else roles
    if isinstance(ability, Aura):
        return _of_change(ability.selector, ability.ap + ability.dp)
    if isinstance(ability, Has):
        return _of_keyword(ability.keyword)
    if isinstance(ability, CheaperInHand) or (isinstance(ability, Pricing) and ability.change < 0):
        return ["cost-reduction"]
    return ["lock"] if isinstance(ability, Pricing) else []


def _of_effect(effect: Effect) -> list[Role]:
    roles = list(_BY_EFFECT.get(type(effect), ()))
    if isinstance(effect, (If, special_effects.RevealOpponentsTop)):
        roles += _of_effect(effect.effect)
    elif isinstance(effect, field_effects.Modify):
        roles += _of_change(effect.selector, effect.ap + effect.dp)
    elif isinstance(effect, field_effects.Grant):
        roles += _of_keyword(effect.keyword)
    elif isinstance(effect, FieldEffect) and type(effect) in _AGAINST_THEM and _reaches_them(effect.selector):
        roles.append(_AGAINST_THEM[type(effect)])
        if "removal" in roles and isinstance(effect.selector, Each):
            roles.append("sweep")
    return roles


def _of_change(selector: Selector, change: int) -> list[Role]:
    return ["buff"] if change > 0 else ["weaken"] if _reaches_them(selector) else []


def _of_keyword(keyword: Keyword | None) -> list[Role]:
    return [_BY_KEYWORD[keyword]] if keyword and keyword in _BY_KEYWORD else []


def _reaches_them(selector: Selector) -> bool:
    return selector.hostile or (isinstance(selector, FromGroup) and not isinstance(selector.group, Allies))
