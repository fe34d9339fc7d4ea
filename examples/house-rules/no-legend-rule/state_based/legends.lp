% House rule: there is no legend rule. This file's path ends as that of asp/state_based/legends.lp, which it replaces.

% Cards such as Mirror Gallery still speak of the rule, so their term keeps its English.
%! legend_rule: be subject to the legend rule
