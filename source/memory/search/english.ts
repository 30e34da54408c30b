const words = (list: string): Set<string> => new Set(list.split(/\s+/));

/** Words that hold a sentence together and say nothing of its subject, with what is left of "it's" and "don't". */
export const STOP_WORDS = words(`a about after again also am an and another any anyone anything are aren as at be
	because been before being between both but by can could couldn d did didn do does doesn doing don during each
	either else ever for from had has hasn have haven having he her here hers herself him himself his how i if in
	into is isn it its itself just ll m may me might must my myself nor of on onto or other our ours ourselves re s
	shall she should shouldn so some someone something such t than that the their theirs them themselves then there
	these they this those through to too upon us ve very via was wasn we were weren what when where whether which
	while who whom whose why will with would wouldn you your yours yourself`);

/** Words that turn up in writing about any project, so that sharing one says little. */
export const EVERYDAY_WORDS = words(`able add all allow already always answer app application approach around
	available back bad base best better big build call case change check choice choose code come common company
	compare core cost could create current customer data day decision design detail develop developer development
	different done down easy end enough even every example existing fast feature few file find first fix focus free
	full general get give good great group handle hard help high hour idea implementation important improve
	information instead issue item keep kind know large last later least less let level like line list little long
	look lose lot low made main make manage management many mean method minute model modern month more most much
	name need never new next no not note now number off often old once one only open option order out over overview
	own part pattern people per person place plan platform point possible practice problem process product project
	provide put question quick read real really reason recommend recommendation report require research result right
	risk run same say second see service set several show side simple since single small software solution source
	start state step still strategy support system take team tell thing think three time today tool top topic try
	two type under until up use user value version vision want way week well within without work world write year`);
