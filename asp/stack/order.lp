% 601.2, 608.2: the stages of casting, paying for and resolving a spell or ability.

% 601.2: casting a spell, once its card has moved to the stack (601.2a). An activated ability (602.2b) and a triggered
% ability (603.3d) go through the stages that apply to them.
procedure(casting, (
    apply_permission,       % 400.7g: what the permission to cast it says of the spell
    announce_costs,         % 601.2b: alternative and additional costs
    choose_what_pays,       % 702.119c: what such a cost will use, where that is chosen now
    splice_cards,           % 601.2b, 702.47a
    choose_modes,           % 601.2b
    announce_x,             % 601.2b
    repeat_costs,           % 702.33c: how often a cost such as multikicker is paid
    choose_targets,         % 601.2c, 601.2d: targets, and any division among them
    pay_total_cost,         % 601.2e-h: legality is checked, and the total cost is found and paid
    complete_announcement,  % 601.2i: it has been cast or activated
    trigger_on_targets,     % 601.2c: abilities trigger on what became a target
    commit_crime,           % 700.13: a triggered ability's targets make it a crime
    resolve_mana_ability    % 605.3b: a mana ability doesn't wait on the stack
)).

% 601.2g, 601.2h: paying a total cost. Mana is paid first, and then the other costs (cost_order.lp).
procedure(paying, (
    activate_mana_abilities,   % 601.2g: with no mana to pay, they may still be used
    pay_mana_owed,             % 601.2f-h: the mana is totalled, made and spent
    tap_instead_of_mana,       % 702.51a, 702.126a: convoke and improvise
    exile_instead_of_mana,     % 702.66a: delve
    pay_life_instead_of_mana,  % an effect may let life pay for a type of mana
    pay_other_costs,           % 601.2h: with Phyrexian life (107.4f), and costs that other effects add (118.8)
    delve_what_arrived,        % 702.66a: delve, where another cost could first put more cards into the graveyard
    pay_random_costs           % 601.2h: costs that are random, or take cards from a library
)).

% 608.2: resolving, once the targets have been checked (608.2b).
procedure(resolving, (
    follow_text,          % 608.2c: the instructions, in the order that they are written
    follow_spliced_text,  % 702.47b: then those that were spliced on
    leave_the_stack       % 608.2n, 608.3
)).
