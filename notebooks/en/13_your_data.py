# %% [markdown] slideshow={"slide_type": "slide"}
# # 13. Your own data
#
# **Does any of this work on a table that you care about?**
#
# So far we have chosen the data. Now bring your own: measurements from a laboratory, a survey, your
# running log. It will have gaps and oddities, and nobody knows the right answer. What you can find
# out is whether a model beats a guess on rows that it has never seen.

# %% [markdown] slideshow={"slide_type": "subslide"}
# By the end of this chapter you can
#
# - check that a file was read as you meant it, and say which rows and columns were left out;
# - predict a number with least squares and ridge, and read the residuals;
# - predict one of two classes with logistic regression, and choose a threshold;
# - do it all again in your own code.
#
# *About 45 minutes. You need chapters 1 and 5 to 9. If you have no table, use one of the course's.*

# %% [markdown] slideshow={"slide_type": "skip"}
# Choose **Run ▸ Run All Cells** once. From then on, every result follows your choices by itself.
# Running the next cell again starts afresh, with the penguins. To start with a file of yours, write
# `Workbench("my_table.csv")`.

# %% slideshow={"slide_type": "skip"}
import course_lib
from course_lib.figures import your_data as figures
from course_lib.own_data.workbench import Workbench

course_lib.setup("en")
mine = Workbench()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 13.1 Choose a table
#
# You need a CSV, TSV or xlsx file with one row for each case and one column for each thing measured:
# up to 250,000 rows, 200 columns and 500 MB. Upload it, or type its path and press Enter. An upload
# is copied to the folder `uploads` beside this notebook, under a new name if its own is taken.
#
# We begin with 344 penguins from Antarctica. Read the chapter with them first, then come back here.

# %% slideshow={"slide_type": "subslide"}
mine.table

# %% [markdown] slideshow={"slide_type": "subslide"}
# A file does not say how it should be read, so the panel guesses, and tells you its guesses. **Look at
# the first rows before you fit anything.** For a file of yours, you can overrule each guess.
#
# | You see | Change |
# |:--|:--|
# | Garbled letters | the **encoding**, the rule that turns a file's bytes into characters |
# | A title or data where the names should be | the **header row**, the line that holds the names; 0 if there is none |
# | Numbers such as 3,5 held as text | the **decimal mark** |
# | The wrong table of a workbook | the **sheet** |
#
# Where a file could mean two things, the panel asks. If it suggests `header=2` or `decimal=","`, put
# that value in the matching box.
#
# Cells such as `3 kg`, `5%` or `€12` stay text: move the unit to the column's name. If you mend the
# file itself, upload it again; or, if you named it, press *Read again*.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 13.2 A number
#
# The **target** is the column to predict, and the **features** are the columns to predict it from.
# (If your target has two classes, go on to section 13.3.) At first every other column is picked.
# Hold Ctrl, or ⌘ on a Mac, and click to drop or add one. Keep only what you would *know before the
# target*: anything else is leakage. Drop row numbers and identity numbers too.
#
# Then read the notes. A row is dropped if it lacks a value in any column that is used, so one gappy
# feature can cost most of a table. And if the gaps are not accidents, the rows that remain are not a
# fair sample.

# %% slideshow={"slide_type": "subslide"}
mine.number

# %% [markdown] slideshow={"slide_type": "subslide"}
# The scores follow chapter 6's recipe. A fifth of the rows is locked away as a test set. Five-fold
# cross-validation on the others chooses ridge's $\lambda$, and each fold standardises the features
# afresh from its own training rows.
#
# The score is the **RMSE**, or root mean squared error, $\sqrt{\mathrm{RSS}/n}$: the size of a miss,
# in the target's units. The **baseline** ignores the features and predicts the training rows' mean.

# %% slideshow={"slide_type": "fragment"}
mine.number.scores()

# %% [markdown] slideshow={"slide_type": "subslide"}
# Read the table downwards first. A model that does not beat the baseline on held-out rows has found
# nothing of use. Then read across. A training error far below the other two means overfitting.
# Ridge's cross-validated error flatters a little, since it chose $\lambda$, so report the test error.
# On a small test set, that can be well off in either direction by luck.
#
# > **Watch out.** If you try many sets of features and keep the one with the best test error, it is no
# > longer a test. And the rows are shuffled, which is fair only if they are independent. Readings in
# > time order, or several rows for one person, will score too well (section 6.9).

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Where does least squares miss?
#
# One number cannot show *how* a model is wrong. The residuals can. Each prediction in the next figure
# comes from a fit to the other four folds. On the right, the rows are lined up in order of the
# prediction, or of a feature. The **local mean** averages the residuals of neighbouring rows, and the
# band is just wide enough to hold the share of rows that you choose.

# %% slideshow={"slide_type": "subslide"}
mine.number.follow(figures.residuals)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Try this, notice that.**
#
# 1. Order the rows by each feature in turn. If the local mean bends, the model lacks something: a
#    square, a logarithm, or a group. For the penguins it is high at both ends of the predictions. Three
#    species are sharing one straight fit.
# 2. Does the cloud widen to the right? Then large values are harder to predict, and the target's
#    logarithm may suit a linear model better.
# 3. Press *A typical miss*, then *The worst miss*. If the second is tens of times the first, look for
#    a slip in the file, such as −999 for "unknown".

# %% [markdown] slideshow={"slide_type": "slide"}
# ### Does a penalty help?
#
# Ridge pays when features are many or nearly collinear, and rows are few. The weights in the next
# figure are standardised: each is the change in the prediction for one standard deviation (SD) of
# its feature.

# %% slideshow={"slide_type": "subslide"}
mine.number.follow(figures.ridge_path)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Try this, notice that.**
#
# 1. Drag the ring to the lowest error, then press *Cross-validation's choice*. If the curve has no
#    valley, as for the penguins, least squares was good enough.
# 2. Press *A huge penalty*. The weights vanish, and the model becomes the baseline.
# 3. Pick each feature from the list, and look for a weight that changes sign on the way, as the
#    penguins' `bill_depth_mm` does. Such a feature is correlated with others, so do not build a story
#    on its sign.

# %% [markdown] slideshow={"slide_type": "subslide"}
# Once the scores are in, no row need be held back: the path above and the weights below are fitted
# to all the rows. They describe a prediction, and do not prove a cause.

# %% slideshow={"slide_type": "fragment"}
mine.number.weights()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 13.3 Two classes
#
# Any column with exactly two values will do: yes and no, 0 and 1, male and female. Make the class
# that you are looking for the **positive** one. If you have three classes or more, add a column to
# your file that sets one against the rest.

# %% slideshow={"slide_type": "fragment"}
mine.classes

# %% [markdown] slideshow={"slide_type": "subslide"}
# The model is logistic regression on standardised features, with $\lambda = 1$, so that an optimum
# exists even if the classes are separable. Nothing is tuned, so we can use every row: each gets its
# probability from a fit to the other four of five stratified folds.
#
# The baseline gives every row the same probability, the share of positives, and so always predicts
# the commoner class. Look for a higher AUC and accuracy than the baseline's, and a lower log-loss. If
# one class is rare, accuracy will tell you little.

# %% slideshow={"slide_type": "fragment"}
mine.classes.scores()

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Predict.** You make the other class the positive one, and the model is fitted again. What happens
# to the AUC?
#
# <details><summary>It becomes 1 − AUC.</summary>
#
# It would if the labels were swapped and the scores kept. But the new fit learns the new labels. What
# does that do to each score?
#
# </details>
# <details><summary>It depends on which class is the rarer.</summary>
#
# Precision does. The AUC counts pairs with one row from each class, and those are the same pairs as
# before.
#
# </details>
# <details><summary>It stays the same.</summary>
#
# Right. Every weight changes its sign, so the ranking is reversed along with the labels, and a pair
# that was in the right order still is. Precision and recall do change: they now describe the other
# class. Swap the classes in the panel, and see.
#
# </details>

# %% slideshow={"slide_type": "slide"}
mine.classes.follow(figures.threshold)

# %% [markdown] slideshow={"slide_type": "subslide"}
# **Try this, notice that.**
#
# 1. Look at where the two histograms overlap. No threshold can part those rows; only a better model
#    or better features can.
# 2. Press *Miss few positives*, which finds at least 95% of them. What does that cost in precision?
#    Then press *Raise few false alarms*, and see what it costs in recall.
# 3. Decide how many false alarms one miss is worth, say $k$, and try $t = 1/(1 + k)$, as in
#    chapter 9. If you hunt for the best threshold here instead, its counts will flatter a little.
# 4. Is the AUC close to 1? Be suspicious before you are pleased. See below whether one feature carries
#    all the weight, and ask whether it was recorded *after* the answer was known.

# %% [markdown] slideshow={"slide_type": "subslide"}
# These weights are fitted to all the rows. Each is the change in the log-odds of the positive class
# for one SD of its feature, with the others held still.

# %% slideshow={"slide_type": "fragment"}
mine.classes.weights()

# %% [markdown] slideshow={"slide_type": "slide"}
# ## 13.4 Take it with you
#
# The panels do nothing that you have not learnt. These lines are written for your table and your
# choices, and give the same numbers. Click on them, copy them into a new cell, and change what you
# like: add a squared feature, turn a text column into columns of 0 and 1 with `pandas.get_dummies`,
# or put another model through the same folds. First the number, then the two classes.

# %% slideshow={"slide_type": "subslide"}
mine.number.code()

# %% slideshow={"slide_type": "subslide"}
mine.classes.code()

# %% slideshow={"slide_type": "skip"}
# Your work goes here.

# %% [markdown] slideshow={"slide_type": "slide"}
# ## Summary
#
# - Look at the table before you fit it, and know which rows and columns were left out.
# - Score on held-out rows, with the scaling inside the folds, and always beside a baseline.
# - Residuals show what a model lacks. The ridge path shows which weights to distrust.
# - A threshold is a decision about costs, and it is yours to make.
# - When a score looks too good, look for a leak.

# %% [markdown] slideshow={"slide_type": "skip"}
# **Further reading.** Broman and Woo, "Data Organization in Spreadsheets" (*The American
# Statistician*, 2018), for keeping a table that a program can read. Kaufman, Rosset and Perlich,
# "Leakage in Data Mining" (KDD, 2011). Van Buuren, *Flexible Imputation of Missing Data*, chapter 1,
# for what dropping rows does, and what else you can do.
#
# **Previous:** [12. Multilayer perceptrons and backpropagation](12_mlp.ipynb). This is the end of the
# course.
#
# **Glossary:** [the course's terms, from A to Z](glossary.ipynb).
