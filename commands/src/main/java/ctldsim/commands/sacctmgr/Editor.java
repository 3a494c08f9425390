package ctldsim.commands.sacctmgr;

import java.util.List;

/** The verbs that change one kind of entity. Each returns the exit status. */
interface Editor {
  int add(List<Term> terms);

  int modify(WhereClause where, List<Term> settings);

  int delete(WhereClause where);
}
