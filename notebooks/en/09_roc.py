# %% [markdown] slideshow={"slide_type": "slide"}
# # 9. Precision, recall and ROC
#
# **Can a 99%-accurate detector be useless?**
#
# A company offers your hospital a detector for an illness that one person in a hundred has. In a
# trial on 1,000 people it was right 990 times. It is cheap, it is painless, and it answers at once.
# What else would you want to know before you bought it?

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - fill in a confusion matrix, and read precision, recall and the false positive rate from it;
# - draw an ROC curve by hand, and prove that the area under it counts pairs;
# - say why a good test for a rare illness raises mostly false alarms;
# - choose a threshold from what each kind of mistake costs.
#
# *About 100 minutes, with a natural break after section 9.5. You need chapter 6's validation and test
# sets, and chapter 7's scores. There is no calculus. The last task borrows a classifier from chapter 8.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** to bring the figures to life.

# %% slideshow={"slide_type": "skip"}
import numpy as np

import course_lib
from course_lib import datasets, exercises, logistic, metrics, pipeline, validation
from course_lib.figures import roc as figures

course_lib.setup("en")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.1 The trouble with accuracy
#
# As in chapter 7, the labels are 1 for positive and 0 for negative. The positive class is the one that
# we are looking for (ill, spam, fraud), however unwelcome it is. To **flag** a case is to predict that
# it is positive. Here is the company's detector, and its accuracy.

# %% slideshow={"slide_type": "fragment"}
trial = np.repeat([1, 0], [10, 990])  # 10 ill people, 990 healthy ones
detector = np.zeros(1000)  # "healthy", whoever you are
print(f"accuracy {np.mean(detector == trial):.0%}")

# %% [markdown] slideshow={"slide_type": "notes"}
# It is 99% accurate, and it has never found anybody. Accuracy treats all mistakes alike, so the
# large class drowns the small one. Always compare it with the accuracy of guessing the commoner
# class. Better still, count the two kinds of mistake separately.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.2 A score, a threshold and four counts
#
# So far a score has meant $w^\top x + b$. Now let $s_i$ be *any* number that is meant to be higher for
# positives: that weighted sum, its probability, or a blood level. In this chapter the scores are given,
# and our job is to judge them. Here are $n = 10$ (invented) patients, A to J, highest score first:
# $n_+ = 6$ are ill and $n_- = 4$ are healthy.

# %% slideshow={"slide_type": "fragment"}
y = np.array([1, 0, 1, 1, 1, 0, 1, 0, 1, 0])
scores = np.array([0.95, 0.85, 0.75, 0.65, 0.55, 0.45, 0.35, 0.25, 0.15, 0.05])

# %% [markdown] slideshow={"slide_type": "subslide"}
# A score is not yet a decision. We choose a **threshold** $t$, flag everybody with $s_i \ge t$, and
# clear the rest. Each patient then lands in one cell of the **confusion matrix**:
#
# | | Ill | Healthy |
# |:--|:--|:--|
# | **Flagged** | **true positive**, TP: found | **false positive**, FP: a false alarm |
# | **Cleared** | **false negative**, FN: a miss | **true negative**, TN: rightly cleared |
#
# The second word of each name is what we predicted, and the first says whether we were right. So a
# false *negative* is a person who is ill. Books and libraries arrange the four cells in different
# ways: read the headings first.

# %% slideshow={"slide_type": "subslide"}
ill, flagged = y == 1, scores >= 0.5
tp, fp = np.sum(flagged & ill), np.sum(flagged & ~ill)  # & is "and", ~ is "not"
fn, tn = np.sum(~flagged & ill), np.sum(~flagged & ~ill)

counts = metrics.confusion(y, flagged)
assert (counts.tp, counts.fp, counts.fn, counts.tn) == (tp, fp, fn, tn)
counts

# %% [markdown] slideshow={"slide_type": "notes"}
# At $t = 0.5$ we find four of the ill, miss two, and raise one false alarm. The library takes any
# two labels, and treats the greater as positive. For words that is the later in the alphabet, which
# suits "healthy" and "ill" but not "cancer" and "healthy". If in doubt, pass `y == "cancer"`.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.3 Three questions, three ratios
#
# | Ratio | It answers | Formula |
# |:--|:--|:--|
# | **Precision** | Of those *flagged*, what share are ill? | $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP})$ |
# | **Recall**, or **true positive rate** (TPR) | Of the *ill*, what share are flagged? | $\mathrm{TP} / (\mathrm{TP} + \mathrm{FN}) = \mathrm{TP} / n_+$ |
# | **False positive rate** (FPR) | Of the *healthy*, what share are flagged? | $\mathrm{FP} / (\mathrm{FP} + \mathrm{TN}) = \mathrm{FP} / n_-$ |
#
# Remember the denominators. Precision divides by a *row* of our matrix, and each rate by a *column*.
# Doctors call recall **sensitivity**, and $1 - \mathrm{FPR}$ **specificity**.

# %% slideshow={"slide_type": "subslide"}
precision, recall, false_positive_rate = tp / (tp + fp), tp / (tp + fn), fp / (fp + tn)
assert (precision, recall, false_positive_rate) == (counts.precision, counts.recall, counts.fpr)
print(f"precision {precision:.2f}, recall {recall:.2f}, FPR {false_positive_rate:.2f}")
print(f"accuracy {(tp + tn) / len(y):.2f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# Recall unmasks the company's detector: it finds 0 of the 10 who are ill. It has no precision at
# all, for nobody is flagged and the ratio is $0/0$. Asked for that, `course_lib` raises an error.
# Some libraries report 0 instead.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** Precision is not accuracy, though everyday speech mixes them up. Accuracy is
# > $(\mathrm{TP} + \mathrm{TN})/n$ and judges every prediction; precision judges only the alarms.
# > Here they are 0.70 and 0.80. Some notes in Chinese write 准确率 (*zhǔnquèlǜ*) for precision.
# > That word means accuracy: precision is 精确率 (*jīngquèlǜ*) or 查准率 (*cházhǔnlǜ*). When in
# > doubt, look at the formula.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Recall alone can be fooled too: flag everybody, and it is 1. To demand both precision and recall
# in one number, take their **harmonic mean**, the **F1 score** $F_1$. Its reciprocal is the mean of
# their reciprocals:
#
# $$
# \frac{1}{F_1} = \frac12 \left( \frac{1}{\text{precision}} + \frac{1}{\text{recall}} \right)
# = \frac12 \left( \frac{\mathrm{TP} + \mathrm{FP}}{\mathrm{TP}} + \frac{\mathrm{TP} + \mathrm{FN}}{\mathrm{TP}} \right)
# = \frac{2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN}}{2\,\mathrm{TP}} .
# $$
#
# Turn that over. The result also covers $\mathrm{TP} = 0$, where the reciprocals fail, and gives 0:
#
# $$F_1 = \frac{2\,\mathrm{TP}}{2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN}} .$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# Why not the ordinary mean? Because it gives half marks for doing one job and ignoring the other. A
# small number has a huge reciprocal, so $F_1$ is small if *either* ratio is. Flag all 1,000 people
# in the trial:

# %% slideshow={"slide_type": "fragment"}
panic = metrics.confusion(trial, np.ones(1000))
print(f"precision {panic.precision:.2f}, recall {panic.recall:.2f}")
print(f"ordinary mean {(panic.precision + panic.recall) / 2:.3f}, F1 {panic.f1:.3f}")

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.4 Every threshold at once
#
# All these numbers depend on $t$. To judge the *scores*, try every threshold. Start at
# $t = +\infty$, where nobody is flagged, and lower it. Nothing changes until $t$ reaches a score,
# and then one more patient is flagged:
#
# - if that patient is ill, an FN becomes a TP, and the TPR rises by $1/n_+$;
# - if that patient is healthy, a TN becomes an FP, and the FPR rises by $1/n_-$.
#
# Plot the TPR (up) against the FPR (across), and the path is the **ROC curve**. The letters stand
# for *receiver operating characteristic*, a name from the days of radar.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You raise the threshold, and so flag fewer patients. Must the precision go up, or at
# least stay the same?
#
# <details><summary>Yes: only the surest cases are left.</summary>
#
# That is the usual trend, but no law. What happens to the ratio if the patient whom you stop
# flagging is ill?
#
# </details>
# <details><summary>No: it can fall.</summary>
#
# Right. Of our top five, four are ill: precision $4/5$. Of the top two, only one is: $1/2$. Both the
# numerator and the denominator of precision move with $t$. Recall has a fixed denominator, so it
# can never rise when the threshold does.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You lower the threshold until everybody is flagged, and no illness is missed. Where
# does the curve end?
#
# <details><summary>At the top right, with every healthy patient wrong.</summary>
#
# Right. $\mathrm{TP} = n_+$ and $\mathrm{FP} = n_-$, so both rates are 1, whatever the scores were.
#
# </details>
# <details><summary>At the top right, with every prediction right.</summary>
#
# The corner is right, but read its horizontal coordinate. What does an FPR of 1 say about the healthy?
#
# </details>
# <details><summary>At the top left, the perfect classifier.</summary>
#
# The top left is perfect: all of the ill flagged, and none of the healthy. But we have flagged the
# healthy too.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.falling_threshold()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.**
#
# 1. Drag the ring on the threshold up and down. The left panel is cut into four parts, and the
#    matrix counts the patients in each. The columns always add up to 6 and 4.
# 2. Press *Flag nobody*, then step forwards, calling each move before you make it. A triangle takes
#    the curve up by $1/6$ and a square takes it right by $1/4$. Ten patients give eleven points.
# 3. Press *Top five*, then *Top two*. The threshold went up, and the precision went *down*, from
#    0.80 to 0.50.
# 4. Press *Flag everybody*. Recall is perfect, and all four healthy patients get a false alarm. Yet
#    $F_1$ is 0.75, better than the top five's 0.73. Its formula has no TN, so it gives no credit for
#    clearing anybody, and it flatters this rule when most cases are positive.

# %% [markdown] slideshow={"slide_type": "subslide"}
# > **Watch out.** You may read that at the end of the ROC curve all the predictions are right. They
# > are all *positive*. The threshold falls from $+\infty$, so every curve runs from $(0, 0)$, where
# > nobody is flagged, to $(1, 1)$, where everybody is. Perfection is the corner $(0, 1)$, and a curve
# > gets there only if every ill patient scores above every healthy one.

# %% [markdown] slideshow={"slide_type": "subslide"}
# There is no need to count afresh at each threshold. Sort once, and keep two running totals.

# %% slideshow={"slide_type": "fragment"}
ranked = ill[np.argsort(-scores)]  # highest score first
tpr = np.append(0, np.cumsum(ranked)) / np.sum(ill)
fpr = np.append(0, np.cumsum(~ranked)) / np.sum(~ill)

assert np.allclose([fpr, tpr], metrics.roc_curve(y, scores)[:2])
print(f"FPR {fpr.round(2)}\nTPR {tpr.round(2)}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Ties.** Those lines go wrong when scores are equal. They flag tied patients one by one, in
# whatever order the sort left them, and no threshold can do that. Tied patients are flagged
# *together*, so the curve has one point for each *distinct* score, besides the origin. If the tie
# holds both classes, the curve moves up and right at once, along a slanting line.
#
# The line has a meaning. Flag each tied patient by lot, with probability $q$, and on average you
# gain a share $q$ of the tie's TP and of its FP: you are a share $q$ of the way along. If *all*
# the scores tie, the line is the diagonal $\mathrm{TPR} = \mathrm{FPR}$. That is the ROC curve of
# guessing.

# %% slideshow={"slide_type": "subslide"}
course_lib.show_source(metrics.sweep)

# %% [markdown] slideshow={"slide_type": "notes"}
# This is the library's version: our running totals, kept only at the last of each run of equal
# scores. `metrics.roc_curve` divides them by $n_+$ and $n_-$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.5 The area under the curve
#
# Good scores put the ill first, so their curve climbs before it turns right. The **area under the
# curve**, AUC, sums that up in one number: 1 for a curve through the top left corner, and $1/2$ for
# the diagonal.
#
# The area has a second meaning. Pair each ill patient with each healthy one, which makes
# $n_+ n_-$ pairs. Call a pair **won** if its ill patient has the higher score, **lost** if the
# lower, and **tied** otherwise. We shall show that the area counts the pairs won.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Suppose first that there are no ties. Area is added only when the curve moves right, which it does
# once for each healthy patient $j$, by $1/n_-$. By then we have flagged the ill patients who score
# above $j$. If there are $c_j$ of them, the height is $c_j / n_+$. Add up the rectangles:
#
# $$\mathrm{AUC} = \sum_{j \text{ healthy}} \frac{1}{n_-} \cdot \frac{c_j}{n_+}
# = \frac{\sum_j c_j}{n_+ n_-} .$$
#
# But $c_j$ is the number of $j$'s pairs that are won, so $\sum_j c_j$ counts every won pair once.
# Our healthy patients B, F, H and J have 1, 4, 5 and 6 ill patients above them, so
# $\mathrm{AUC} = 16/24$.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Now let $a$ ill and $b$ healthy patients share one score, with $c$ ill patients above them. The
# curve slants from height $c/n_+$ to $(c + a)/n_+$ over a width $b/n_-$. Under it is a trapezium,
# whose area is its width times its mean height:
#
# $$\frac{b}{n_-} \cdot \frac12 \left( \frac{c}{n_+} + \frac{c + a}{n_+} \right)
# = \frac{bc + \tfrac12 ab}{n_+ n_-} .$$
#
# Of these $b$ healthy patients' pairs, $bc$ are won and $ab$ are tied. Add over the distinct scores:
#
# $$\boxed{\mathrm{AUC} = \frac{\text{pairs won} + \tfrac12\, \text{pairs tied}}{n_+ n_-}}$$

# %% [markdown] slideshow={"slide_type": "subslide"}
# In words: draw one positive and one negative at random. **The AUC is the chance that the positive
# outranks the negative**, if a tie is settled by tossing a coin. Let us compute it both ways.

# %% slideshow={"slide_type": "fragment"}
area = np.sum(np.diff(fpr) * (tpr[:-1] + tpr[1:]) / 2)  # widths times mean heights
won = [mine > theirs for mine in scores[ill] for theirs in scores[~ill]]  # here no pair ties

assert np.allclose([area, np.mean(won)], metrics.auc(y, scores))
print(f"area {area:.4f}; {np.sum(won)} of {len(won)} pairs won, or {np.mean(won):.4f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# The pairs explain the number, but the area is the way to compute it. With a million cases in each
# class there are a million million pairs, while the curve still takes just one sort.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** Can an AUC be less than $1/2$?
#
# <details><summary>No: nothing does worse than guessing.</summary>
#
# Guessing wins half of the pairs. How many would you win with scores that put the healthy first?
#
# </details>
# <details><summary>Yes, and then the scores are worthless.</summary>
#
# It can, but they may be worth a lot. A forecaster who is always wrong is as useful as one who is
# always right, once you know.
#
# </details>
# <details><summary>Yes, and then a minus sign helps.</summary>
#
# Right. Negating the scores swaps won pairs with lost ones, and keeps the ties. Won, lost and tied
# add up to $n_+ n_-$, so the new area is $1 - \mathrm{AUC}$. If you meet an AUC far below $1/2$, first
# check which class your code took as positive.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A classifier has an AUC of exactly 1 on our ten patients. You flag the scores of 0.5 or
# more. What is its accuracy?
#
# <details><summary>It is 1, since no pair is in the wrong order.</summary>
#
# The order is perfect. But does the order tell you on which side of 0.5 the scores lie?
#
# </details>
# <details><summary>There is no telling.</summary>
#
# Right. *Some* threshold is perfect: any that parts the lowest ill score from the highest healthy
# one. It need not be 0.5. Add enough to every score, and everybody is flagged, with the AUC still 1.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.pair_tiles()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** On the right, each row is an ill patient and each column a healthy one.
# Their tile shows the marker of whichever scores higher.
#
# 1. Count the triangles: 16 of the 24 tiles, and exactly those under the curve.
# 2. Drag B slowly down. The area stands still until B meets an ill patient's score, and it has grown
#    by one tile once B is past. Carry on down. When B passes F, who is healthy too, two columns
#    swap their names and the curve stays as it was.
# 3. Press *B ties with C*. The curve cuts their tile in half, and the AUC is $16.5/24 \approx 0.688$.
# 4. Press *Squeezed*. The spread multiplies every score's distance from 0.5. The scores now look
#    hesitant, but the AUC is still 0.667: it sees only their order. So it cannot tell you whether a
#    score of 0.9 means a 90% chance.
# 5. Press *Reversed*. Every pair changes hands, and the AUC is $8/24$.
# 6. Press *Perfect order*. The AUC is 1 and the accuracy only 0.80, because G and I are under the
#    threshold. Lower it to 0.15: the accuracy reaches 1, and the AUC has not moved.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.6 When the illness is rare
#
# The share of all cases that are positive is the **prevalence**, $\pi = n_+ / n$ (no relation of 3.14).
# It belongs to the population, not to the test: it is high in a specialist's clinic and low in the street.
#
# The next figure takes one test from the one place to the other. The scores of each class are
# Gaussian with an SD of 1, and the mean of the ill is higher by a *gap*. The
# prevalence changes only the *numbers* of ill and healthy people. Beside the ROC curve is the
# **precision–recall curve**, which plots those two ratios at every threshold.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** A test flags 90% of the ill and only 10% of the healthy. One person in a hundred is
# ill. You are picked at random, tested and flagged. What is the chance that you are ill?
#
# <details><summary>About 8%.</summary>
#
# Right. Take 1,000 people. Of the 10 who are ill, 9 are flagged. Of the 990 who are healthy, 99 are.
# You are one of those 108, and $9/108 = 1/12$.
#
# </details>
# <details><summary>About 50%.</summary>
#
# That would need as many true alarms as false ones. Take 1,000 people, and count each kind.
#
# </details>
# <details><summary>About 90%.</summary>
#
# That is the chance of being flagged if you are ill, the recall. You want the chance of being ill if
# you are flagged, the precision.
#
# </details>

# %% slideshow={"slide_type": "slide"}
figures.rare_positives()

# %% [markdown] slideshow={"slide_type": "notes"}
# **Try this, notice that.** On the left, the area under a curve is a number of people, and the
# shaded parts are flagged. The counts are averages, so they need not be whole.
#
# 1. Lower the prevalence from 50% to 1%. The hump of the ill all but vanishes. The ROC curve does not
#    stir, and the AUC stays at 0.965. But the precision falls from 0.900 to 0.083.
# 2. Press *1 in 100, strict threshold*. The precision recovers to 0.605, at the price of missing more
#    than half of the ill. The FPR that it takes, 0.003, is squashed against the ROC curve's left
#    edge. When positives are rare, the precision–recall curve shows the choice far better.
# 3. Press *1 in 1,000*. There are now over a hundred false alarms for each real one, and still the
#    same handsome ROC curve.
# 4. Press *Useless test, common illness*. With no gap at all, the precision is 0.900.
#    Guessing has a precision of $\pi$, so a precision means little until you know the prevalence.

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Why?** The TPR is computed among the ill alone and the FPR among the healthy alone, so neither
# cares how many of the other class there are. Precision mixes the classes. Of $n$ people, $\pi n$
# are ill and $(1 - \pi) n$ are healthy, so
#
# $$\mathrm{TP} = \pi n \cdot \mathrm{TPR}, \qquad \mathrm{FP} = (1 - \pi) n \cdot \mathrm{FPR} .$$
#
# Put these into $\mathrm{TP} / (\mathrm{TP} + \mathrm{FP})$, and $n$ cancels:
#
# $$\boxed{\text{precision} = \frac{\pi \cdot \mathrm{TPR}}{\pi \cdot \mathrm{TPR} + (1 - \pi) \cdot \mathrm{FPR}}}$$
#
# This is **Bayes' rule**. It turns the chance of being flagged if ill into that of being ill if flagged.

# %% slideshow={"slide_type": "subslide"}
for prevalence in (0.5, 0.1, 0.01, 0.001):
    found, false_alarms = prevalence * 0.9, (1 - prevalence) * 0.1
    precision = found / (found + false_alarms)
    assert np.isclose(precision, metrics.precision_from_rates(0.1, 0.9, prevalence))
    print(f"prevalence {prevalence:5.1%}: precision {precision:.3f}")

# %% [markdown] slideshow={"slide_type": "notes"}
# So a precision measured on a sample that is half ill says little about screening the public. The
# ROC curve does carry over, provided that each class scores as it did before. That is an
# assumption: it fails if the clinic's patients are more severely ill than those in the street.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.7 Choosing a threshold
#
# A curve is a menu, and in the end you must order one thing from it. No formula can say how bad a
# miss is, compared with a false alarm: that is for doctors and patients to decide. But once a miss is
# agreed to cost as much as $k$ false alarms, the rest is arithmetic. Take the threshold that minimises
#
# $$\text{cost} = k \cdot \mathrm{FN} + \mathrm{FP} .$$
#
# With $k = 1$ this is the number of mistakes. To maximise accuracy is to declare both kinds equally bad.

# %% slideshow={"slide_type": "subslide"}
found, false_alarms, thresholds = metrics.sweep(y, scores)  # TP and FP at every threshold
missed = np.sum(ill) - found
for k in (10, 0.1):
    best = np.argmin(k * missed + false_alarms)
    print(f"k = {k}: threshold {thresholds[best]}, FN {missed[best]}, FP {false_alarms[best]}")

# %% [markdown] slideshow={"slide_type": "subslide"}
# When a miss costs ten false alarms, we flag nine of the ten patients. When it costs a tenth of one,
# as when a filter lets spam through rather than lose a real letter, we flag only the first. The
# scores are the same, and 0.5 is right for neither.
#
# A threshold chosen like this is fitted to the data, just as a weight is, so it tends to look better
# on those patients than on new ones. So follow section 6.2: choose it on a validation set, and
# measure the result once, on a test set.

# %% [markdown] slideshow={"slide_type": "subslide"}
# If the scores are calibrated probabilities (section 7.8), the threshold needs no search. Take a patient
# who is ill with probability $p$. Clearing them risks a miss, at an expected cost of $kp$. Flagging them risks a false
# alarm, at an expected cost of $1 - p$. So flag when
#
# $$kp \ge 1 - p, \qquad\text{that is,}\qquad p \ge \frac{1}{k + 1} .$$
#
# The familiar threshold of ½ is the case $k = 1$.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.8 Exercises
#
# In all three, `y` holds the whole numbers 0 and 1, and 1 is positive. The scores come in no particular
# order, need not be probabilities, and may tie. Do without `metrics`, and leave the arguments as they were.
#
# **Exercise 1: one threshold.** Flag the scores of `t` or more. Return the precision, and then the recall.
# Unlike `course_lib`, count a ratio as 0 if it would be $0/0$. When can that happen to each?


# %% slideshow={"slide_type": "fragment"}
def precision_recall(y, scores, t):
    """y (n,), scores (n,), t a number -> precision, recall"""
    ...  # your code here


exercises.check("precision_recall", precision_recall)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 2: every threshold.** Return the FPRs of the ROC curve, and then its TPRs, as the threshold
# falls from $+\infty$ through each distinct score. Both classes are present. Being right matters more here
# than being fast, so you may count afresh at each threshold.


# %% slideshow={"slide_type": "fragment"}
def roc_points(y, scores):
    """y (n,), scores (n,) with k distinct values -> fpr (k + 1,), tpr (k + 1,)"""
    ...  # your code here


exercises.check("roc_points", roc_points)

# %% [markdown] slideshow={"slide_type": "notes"}
# Now our ten patients are tested on a coarse scale, so that many of them tie. Once your curve is right, try
# the running totals of section 9.4 instead. With a single grade the test says nothing. Does your curve agree?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("roc_points", roc_points)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Exercise 3: no threshold.** Find the AUC from the pairs, without drawing the curve. Both classes are
# present. Can you do it with no loop?


# %% slideshow={"slide_type": "fragment"}
def pairwise_auc(y, scores):
    """y (n,), scores (n,) -> a number"""
    ...  # your code here


exercises.check("pairwise_auc", pairwise_auc)

# %% [markdown] slideshow={"slide_type": "notes"}
# The figure asks for your AUC on each of those scales. What should it be with a single grade?

# %% slideshow={"slide_type": "subslide"}
exercises.compare("pairwise_auc", pairwise_auc)

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 9.9 Real data: when a miss costs ten false alarms
#
# Chapter 8's logistic regression gives a breast tumour a probability of being malignant, from 30
# measurements. Suppose that a missed cancer costs as much as ten false alarms. The next cell trains
# the model on half of the 569 tumours, and keeps a quarter for validation and a quarter for the
# test.
#
# 1. Choose the threshold of least cost on the validation set.
# 2. Test it, once. Report its misses, false alarms and cost. For comparison, do the same for the two
#    thresholds that need no data, ½ and $1/11$.
# 3. Would you quote the validation cost to the hospital, or the test cost? Why?

# %% slideshow={"slide_type": "subslide"}
tumours = datasets.load("tumours")
X, malignant = tumours.drop(columns="malignant").to_numpy(), tumours["malignant"].to_numpy()
[(rest, test)] = validation.holdout(len(X), share=0.25, seed=0)
train, valid = rest[: -len(test)], rest[-len(test) :]  # the rows are shuffled already

model = pipeline.standardised(logistic.fit)(X[train], malignant[train])  # the default, λ = 1
p = logistic.sigmoid(model.scores(X))
print(f"{len(train)} to train, {len(valid)} to validate, {len(test)} to test")
print(f"validation AUC {metrics.auc(malignant[valid], p[valid]):.3f}")

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the choice</summary>
#
# ```python
# # The set-up, as in the cell above.
# tumours = datasets.load("tumours")
# X, malignant = tumours.drop(columns="malignant").to_numpy(), tumours["malignant"].to_numpy()
# [(rest, test)] = validation.holdout(len(X), share=0.25, seed=0)
# train, valid = rest[: -len(test)], rest[-len(test) :]
# model = pipeline.standardised(logistic.fit)(X[train], malignant[train])
# p = logistic.sigmoid(model.scores(X))
#
# found, false_alarms, thresholds = metrics.sweep(malignant[valid], p[valid])
# missed = found[-1] - found  # the lowest threshold finds every cancer
# costs = 10 * missed + false_alarms
# best = np.argmin(costs)
# print(f"threshold {thresholds[best]:.3f}, cost {costs[best]}")
# print(f"{missed[best]} of {found[-1]} cancers missed, {false_alarms[best]} false alarms")
# ```
#
# Output:
#
# ```text
# threshold 0.051, cost 10
# 0 of 51 cancers missed, 10 false alarms
# ```
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: the test</summary>
#
# ```python
# for name, t in {"chosen": thresholds[best], "1/2": 1 / 2, "1/11": 1 / 11}.items():
#     c = metrics.confusion(malignant[test], p[test] >= t)
#     print(f"{name:>6}: FN {c.fn}, FP {c.fp}, cost {10 * c.fn + c.fp}", end="; ")
#     print(f"recall {c.recall:.2f}, precision {c.precision:.2f}")
# ```
#
# Output:
#
# ```text
# chosen: FN 0, FP 10, cost 10; recall 1.00, precision 0.85
#    1/2: FN 4, FP 0, cost 40; recall 0.93, precision 1.00
#   1/11: FN 0, FP 4, cost 4; recall 1.00, precision 0.93
# ```
#
# The chosen threshold costs 10 on these 142 tumours, and that is the number to quote: they had no
# part in the choice. A threshold of ½ makes fewer mistakes, 4 against 10, and costs four times as
# much.
#
# The formula's $1/11$ does best here. We may switch to it, but then the test set has helped us to
# choose, and its cost of 4 is no longer an untouched estimate.
#
# </details>

# %% [markdown] slideshow={"slide_type": "subslide"}
# <details><summary>Worked answer: why not the validation cost?</summary>
#
# This time it was 10 as well, but that was luck. To study the *method*, repeat it on 100 shuffles.
#
# ```python
# results = []
# for seed in range(100):
#     [(rest, test)] = validation.holdout(len(X), share=0.25, seed=seed)
#     train, valid = rest[: -len(test)], rest[-len(test) :]
#     scores = pipeline.standardised(logistic.fit)(X[train], malignant[train]).scores(X)
#     found, false_alarms, thresholds = metrics.sweep(malignant[valid], scores[valid])
#     costs = 10 * (found[-1] - found) + false_alarms
#     c = metrics.confusion(malignant[test], scores[test] >= thresholds[costs.argmin()])
#     results.append([costs.min(), 10 * c.fn + c.fp])
# print("mean cost: validation {:.0f}, test {:.0f}".format(*np.mean(results, axis=0)))
# ```
#
# Output:
#
# ```text
# mean cost: validation 11, test 22
# ```
#
# The search sets the threshold exactly at some validation cancer's score, and leaves no room for a
# new cancer that scores a little lower. So on average the validation cost is far too hopeful.
#
# </details>

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - A 99%-accurate detector can be useless. Count the misses (FN) and the false alarms (FP)
#   separately.
# - **Precision** divides TP by the flagged, and **recall** (TPR) by the positives. $F_1$ needs both.
#   The **FPR** divides FP by the negatives.
# - As the threshold falls, the **ROC curve** runs from $(0, 0)$ to $(1, 1)$: up for a positive, right
#   for a negative, and slanting where they tie.
# - The **AUC** is the chance that a positive outranks a negative, ties counting half. It judges the
#   order of the scores, and no threshold.
# - The ROC curve ignores the prevalence. Precision does not: for a rare illness, most alarms can be
#   false.
# - Choose the threshold from the costs of the two mistakes, on validation data. Then test it once.

# %% slideshow={"slide_type": "skip"}
exercises.progress("roc")

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Fawcett, "An Introduction to ROC Analysis" (*Pattern Recognition Letters*,
# 2006), for ties, costs and more than two classes. Hanley and McNeil, "The Meaning and Use of the
# Area under a Receiver Operating Characteristic (ROC) Curve" (*Radiology*, 1982), for how uncertain
# a measured AUC is. Davis and Goadrich, "The Relationship Between Precision-Recall and ROC Curves"
# (ICML, 2006), for how the two curves correspond.
#
# **Previous:** [8. Regularising logistic regression](08_regularised_logistic.ipynb).
# **Next:** [10. The perceptron](10_perceptron.ipynb) asks whether correcting one mistake at a time can ever finish.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
