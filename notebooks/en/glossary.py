# %% [markdown] slideshow={"slide_type": "skip"}
# # Glossary
#
# The terms that the lessons define, in alphabetical order. Each link opens a chapter, and names the
# section that explains the term. To find an abbreviation, such as RSS, search the page with Ctrl+F.
# The symbols are in section [0.8](00_start_here.ipynb).

# %% [markdown] slideshow={"slide_type": "skip"}
# ## A–C
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **absolute loss** | The sum of the residuals' sizes, $\sum_i \lvert r_i \rvert$. It resists a wild target, but not a wild feature. | [1.5](01_least_squares.ipynb) |
# | **accuracy** | The share of a classifier's predictions that are right. | [6.7](06_validation.ipynb) |
# | **activation** | The function that a unit applies to its weighted sum. Unless it is nonlinear, a stack of layers can do no more than a single layer. | [12.2](12_mlp.ipynb) |
# | **Adam** | A relative of gradient descent that averages recent gradients, and gives each weight a step size of its own. | [12.7](12_mlp.ipynb) |
# | **affine** | Linear plus a constant, as in $xW + b$. One affine map after another is again affine. | [12.2](12_mlp.ipynb) |
# | **algorithm** | The way in which we look for the weights of least loss. It is the third choice behind a fit, after the model and the loss. | [1.1](01_least_squares.ipynb) |
# | **alignment** | In Novikoff's proof, the dot product $u^\top v$ of the current weights with fixed separating weights of length one. Every update raises it by at least $\eta\gamma$. | [10.5](10_perceptron.ipynb) |
# | **AUC** (area under the curve) | The area under the ROC curve. It is the chance that a random positive outranks a random negative, with a tie counting half. | [9.5](09_roc.ipynb) |
# | **backpropagation** | The chain rule, applied from the loss backwards, to find the derivative for every weight of a network. It changes no weight. | [12.4](12_mlp.ipynb) |
# | **baseline** | A model that ignores the features, such as always predicting the training rows' mean. A useful model must beat it on held-out rows. | [13.2](13_your_data.ipynb) |
# | **Bayes' rule** | The rule that turns the chance of A given B into that of B given A. It gives the precision from the TPR, the FPR and the prevalence. | [9.6](09_roc.ipynb) |
# | **benign** | Of a tumour: not malignant, that is, not cancer. In our table it has the label 0. | [7.10](07_logistic.ipynb) |
# | **Bernoulli** (variable) | An outcome that is 1 with some probability $\theta$, and otherwise 0. | [3.1](03_likelihood.ipynb) |
# | **best linear unbiased estimator** (BLUE) | Of the unbiased estimators that are linear in $y$, the one with the least variance. | [4.4](04_bias_variance.ipynb) |
# | **bias** (of a unit) | The intercept $b$ in a unit's weighted sum. | [12.2](12_mlp.ipynb) |
# | **bias** (of an estimator) | Its average over all the data sets that we might have had, minus the truth: $\mathrm E[\hat\theta] - \theta$. It is not the training error. | [4.2](04_bias_variance.ipynb) |
# | **bias–variance decomposition** | The expected squared error on a new target is bias² + variance + $\sigma^2$, provided that the new noise has mean zero and is independent of the fit. | [4.6](04_bias_variance.ipynb) |
# | **bias–variance trade-off** | The common pattern that a more flexible model has less bias and more variance. | [4.7](04_bias_variance.ipynb) |
# | **bin** | A range of predicted probabilities, whose cases are pooled to check the calibration. | [7.8](07_logistic.ipynb) |
# | **bootstrap** | Imitating new data by drawing as many rows as the table has, with replacement, and fitting again. The scatter of many such fits estimates that of ours. | [4.9](04_bias_variance.ipynb) |
# | **boundary** | The place where a classifier's prediction changes. For a linear classifier it is $w^\top x + b = 0$. | [7.2](07_logistic.ipynb) |
# | **broadcasting** | numpy's rule for arrays of different shapes: line the shapes up at the right, and repeat wherever a length is 1 or missing. | [0.2](00_start_here.ipynb) |
# | **calibrated** | Of a model: among the cases to which it gives a probability of about $p$, a share of about $p$ are positive, for every $p$. | [7.8](07_logistic.ipynb) |
# | **Cauchy–Schwarz inequality** | A dot product is no larger in size than the product of the two lengths: $\lvert u^\top v \rvert \le \lVert u \rVert \lVert v \rVert$. | [8.2](08_regularised_logistic.ipynb) |
# | **cell** | One block of a notebook, holding either text or code. | [0.1](00_start_here.ipynb) |
# | **central difference** | The estimate $(f(w + h) - f(w - h))/(2h)$ of a derivative, for a tiny $h$. It is used to check a gradient. | [1.7](01_least_squares.ipynb) |
# | **centre** | To take each column's mean off that column. | [0.5](00_start_here.ipynb) |
# | **chain rule** | If $u$ affects $L$ only through $v_1, v_2, \dots$, then $\partial L/\partial u = \sum_k (\partial L/\partial v_k)(\partial v_k/\partial u)$. | [12.4](12_mlp.ipynb) |
# | **class** | One of the groups to which a row can belong, such as passed or failed. | [7.1](07_logistic.ipynb) |
# | **classification** | Predicting a class. | [0.7](00_start_here.ipynb) |
# | **classifier** | A rule that predicts a row's label from its features. | [6.7](06_validation.ipynb) |
# | **column space** | The set of all the linear combinations $Xw$ of a matrix's columns. | [2.2](02_projection.ipynb) |
# | **condition number** | A matrix's largest singular value over its smallest, $\kappa$. In solving $Aw = b$, a relative error in $b$ can grow by at most this factor. | [5.3](05_ridge.ipynb) |
# | **confounding** | Something left out of the model drives both a feature and the target, so that the feature predicts what it need not cause. | [8.6](08_regularised_logistic.ipynb) |
# | **confusion matrix** | The table that counts the cases for each pair of a predicted class and a true class. | [9.2](09_roc.ipynb) |
# | **converged** | Of the perceptron: it has stopped because no mistake is left. | [10.3](10_perceptron.ipynb) |
# | **convex** | Of a smooth function: its second derivative along any straight line is never negative. So a point of zero gradient is a lowest point. | [7.6](07_logistic.ipynb) |
# | **correlation** | $S_{xy}/\sqrt{S_{xx} S_{yy}}$, a number from $-1$ to 1 that says how nearly the points lie on a falling or a rising line. | [1.4](01_least_squares.ipynb) |
# | **corridor** | The strip between the scores $-1$ and $+1$ of an SVM. Its width is $2/\lVert w \rVert$. | [11.2](11_svm.ipynb) |
# | **covariance matrix** | For a random vector, $\mathrm E[(u - \mathrm E[u])(u - \mathrm E[u])^\top]$. Its diagonal holds the variances, and the rest says which entries stray together. | [4.3](04_bias_variance.ipynb) |
# | **cross-entropy** | Another name for the log-loss. | [7.3](07_logistic.ipynb) |
# | **cross-validation** ($k$-fold) | Cutting the rows into $k$ folds, holding out each in turn, fitting afresh to the others, and averaging the $k$ results. | [6.2](06_validation.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"}
# ## D–F
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **decimal mark** | The point or comma that a file puts between a number's whole part and its fraction. | [13.1](13_your_data.ipynb) |
# | **degree** | The highest power in a polynomial. With several inputs, it is the largest number of factors in one product. | [4.5](04_bias_variance.ipynb) |
# | **density** | Probability per unit length: a short interval of length $\Delta$ around $r$ has a probability of about $f(r)\,\Delta$. A density can exceed 1. | [3.5](03_likelihood.ipynb) |
# | **design matrix** | The matrix $X$ with a row for each example, a column of ones, and a column for each feature. | [1.2](01_least_squares.ipynb) |
# | **discriminative** | Of a model: it learns to tell the classes apart, without describing how each class's points are spread. | [10.1](10_perceptron.ipynb) |
# | **dot product** | $u^\top v = \sum_i u_i v_i$, also written $u \cdot v$ and called the inner product. | [2.3](02_projection.ipynb) |
# | **dual form** | The perceptron written with a number $\alpha_i$ for each point, so that $w = \sum_i \alpha_i y_i x_i$. It needs only the points' dot products. | [10.6](10_perceptron.ipynb) |
# | **dummy feature** | A feature that is 1 in every row. Its weight is the intercept. | [1.2](01_least_squares.ipynb) |
# | **edge** | Either of the two lines $w^\top x + b = \pm 1$ that bound an SVM's corridor. | [11.2](11_svm.ipynb) |
# | **empirical risk** | The mean loss on the training set. | [6.4](06_validation.ipynb) |
# | **encoding** | The rule that turns a file's bytes into characters. | [13.1](13_your_data.ipynb) |
# | **error** (in a model) | The part $\varepsilon_i$ of a target that the true weights leave unexplained. Unlike a residual, it cannot be observed. | [1.2](01_least_squares.ipynb) |
# | **estimate** | The guess that an estimator makes from one data set. | [4.1](04_bias_variance.ipynb) |
# | **estimator** | A rule that turns data into a guess at an unknown quantity. | [4.1](04_bias_variance.ipynb) |
# | **exclusive or** (XOR) | The rule that says yes when exactly one of two switches is on. No line separates its four cases. | [8.5](08_regularised_logistic.ipynb) |
# | **expectation** | The average $\mathrm E[u]$ of a random quantity over all its possible outcomes, each weighted by its probability. | [4.1](04_bias_variance.ipynb) |
# | **extrapolate** | To predict beyond the range of the training inputs. | [6.3](06_validation.ipynb) |
# | **F1 score** | The harmonic mean of precision and recall, $2\,\mathrm{TP}/(2\,\mathrm{TP} + \mathrm{FP} + \mathrm{FN})$. | [9.3](09_roc.ipynb) |
# | **false negative** (FN) | A positive case that is predicted to be negative: a miss. | [9.2](09_roc.ipynb) |
# | **false positive** (FP) | A negative case that is predicted to be positive: a false alarm. | [9.2](09_roc.ipynb) |
# | **false positive rate** (FPR) | The share of the negatives that are flagged, $\mathrm{FP}/(\mathrm{FP} + \mathrm{TN})$. | [9.3](09_roc.ipynb) |
# | **feature** | Something measured or computed for each example, from which we predict: a column of $X$. | [0.2](00_start_here.ipynb) |
# | **feature engineering** | Inventing features, such as products of the inputs, that let a simple model fit. | [8.5](08_regularised_logistic.ipynb) |
# | **feedforward** | Of a network: values flow one way, from input to output, with no loops. | [12.3](12_mlp.ipynb) |
# | **fitted value** | A fit's prediction for one of its own training rows: an entry of $\hat y = X\hat w$. | [2.2](02_projection.ipynb) |
# | **flag** | To predict that a case is positive. | [9.1](09_roc.ipynb) |
# | **float** | The computer's ordinary kind of number, with about sixteen significant digits and a limited range. | [3.4](03_likelihood.ipynb) |
# | **fold** | One of the nearly equal parts into which cross-validation cuts the rows. | [6.2](06_validation.ipynb) |
# | **forward pass** | Computing a network's values layer by layer, from the features to the output. | [12.3](12_mlp.ipynb) |
# | **fresh targets** | Targets at the same inputs as the training set's, with new and independent noise. | [6.1](06_validation.ipynb) |
# | **full column rank** | Of a matrix: all its columns are linearly independent. Exactly then $X^\top X$ has an inverse. | [2.5](02_projection.ipynb) |
# | **fully connected** | Of a network: each unit hears from every unit of the layer before, and from none in its own layer. | [12.3](12_mlp.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"}
# ## G–K
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **Gauss–Markov theorem** | Let the linear model be right and of full column rank, with uncorrelated errors of mean zero and equal variance. Then no unbiased estimator that is linear in $y$ varies less than least squares. | [4.4](04_bias_variance.ipynb) |
# | **Gaussian** | The bell-shaped, or normal, distribution. With mean zero, its density is proportional to $e^{-r^2/(2\sigma^2)}$. | [3.5](03_likelihood.ipynb) |
# | **generalisation** | Predicting well for new data from the same source as the training set. | [4.5](04_bias_variance.ipynb) |
# | **geometric margin** | The least of $y_i s_i/\lVert w \rVert$ over the points. For a separating line it is the distance to the nearest point. | [11.1](11_svm.ipynb) |
# | **gradient** | The vector of a function's partial derivatives. It points in the direction of steepest ascent. | [1.4](01_least_squares.ipynb) |
# | **gradient descent** | Looking for a minimum by repeated steps against the gradient: $w \leftarrow w - \eta\, \nabla L(w)$. | [1.6](01_least_squares.ipynb) |
# | **Gram matrix** | The $n \times n$ matrix $XX^\top$ of the dot products of all pairs of rows. | [10.6](10_perceptron.ipynb) |
# | **hard-margin** (SVM) | The SVM that minimises $\frac12 \lVert w \rVert^2$ with every signed score at least 1. It has an answer only for separable data. | [11.2](11_svm.ipynb) |
# | **harmonic mean** | The reciprocal of the mean of the reciprocals. It is small if any one of the numbers is. | [9.3](09_roc.ipynb) |
# | **hat matrix** | The matrix that turns the targets into the least-squares fitted values. Under full column rank it is $H = X(X^\top X)^{-1}X^\top$. | [2.5](02_projection.ipynb) |
# | **header row** | The line of a file that holds the columns' names. | [13.1](13_your_data.ipynb) |
# | **heavier tails** | A density has them if, far from its centre, it dies away more slowly than another. It finds wild values more believable. | [3.7](03_likelihood.ipynb) |
# | **Hessian** | The matrix of a function's second partial derivatives. Its eigenvalues are the curvatures of the valley. | [7.6](07_logistic.ipynb) |
# | **heteroscedasticity** | The errors' variances are not all equal. | [4.3](04_bias_variance.ipynb) |
# | **hidden** (unit) | A unit between the input and the output, for which the data give no target. | [12.2](12_mlp.ipynb) |
# | **hidden layer** | A layer of hidden units. Its outputs are the next layer's features. | [12.3](12_mlp.ipynb) |
# | **hinge loss** | $\max(0, 1 - y\,s)$. It charges for mistakes, and for points that are right but inside the corridor. | [11.3](11_svm.ipynb) |
# | **hold-out** | A single split: fit to most of the rows, and judge the fit on the rest. | [6.2](06_validation.ipynb) |
# | **homoscedasticity** | All the errors have the same variance. | [4.3](04_bias_variance.ipynb) |
# | **hyperparameter** | A setting that the fit does not choose for itself, such as the degree or $\lambda$. | [6.2](06_validation.ipynb) |
# | **hyperplane** | The points with $w^\top x + b = 0$, for $w \ne 0$: a line for two features, a plane for three, and likewise for more. | [10.1](10_perceptron.ipynb) |
# | **ill-conditioned** | Of a problem: it has one answer, but that is very sensitive to the data. | [5.3](05_ridge.ipynb) |
# | **ill-posed** | Of a problem: it has no answer, or many, or one that jumps when the data barely move. | [5.3](05_ridge.ipynb) |
# | **independent** | Of random outcomes: knowing some tells you nothing about the others. Exactly then their probabilities multiply. | [3.1](03_likelihood.ipynb) |
# | **initialisation** | The choice of the weights from which training starts. For a network it is random, so that the units can come to differ. | [12.6](12_mlp.ipynb) |
# | **inner product** | Another name for the dot product. | [10.1](10_perceptron.ipynb) |
# | **input** | A raw value from which we predict. The features are the inputs themselves, or are computed from them. | [4.1](04_bias_variance.ipynb) |
# | **input layer** | A network's first layer, which only holds the features. | [12.3](12_mlp.ipynb) |
# | **interaction** | The effect of one input depends on the value of another. | [8.5](08_regularised_logistic.ipynb) |
# | **intercept** | The constant term of a linear model, $w_0$ or $b$: the weighted sum when every feature is zero. | [1.2](01_least_squares.ipynb) |
# | **interior-point method** | An algorithm that stays strictly inside a problem's constraints, and lets itself nearer to them at every step. | [11.5](11_svm.ipynb) |
# | **irreducible error** | The variance $\sigma^2$ of a new target's noise. Even the true curve has this expected squared error. | [4.6](04_bias_variance.ipynb) |
# | **iteratively reweighted least squares** | Newton's method for logistic regression, in which each step is a weighted least-squares fit. | [7.7](07_logistic.ipynb) |
# | **jointly Gaussian** | Of several random quantities: every weighted sum of them is Gaussian. For these, uncorrelated does imply independent. | [3.6](03_likelihood.ipynb) |
# | **kernel** (of a notebook) | The Python process that runs the cells, and remembers every name until it is restarted. | [0.1](00_start_here.ipynb) |
# | **kernel trick** | Using a large set of features through their dot products alone, without ever building the features. | [10.6](10_perceptron.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"}
# ## L–M
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **L1 penalty** | The charge $\lambda \sum_j \lvert w_j \rvert$. It can hold weights at exactly zero. | [8.4](08_regularised_logistic.ipynb) |
# | **L2 penalty** | The charge $\frac\lambda2 \lVert w \rVert^2$, as in ridge regression. | [8.2](08_regularised_logistic.ipynb) |
# | **label** | The class of a row, as its target records it. | [6.7](06_validation.ipynb) |
# | **Laplace** | The distribution with density $e^{-\lvert r \rvert/b}/(2b)$. It has a pointed top, and heavier tails than the Gaussian. | [3.7](03_likelihood.ipynb) |
# | **lasso** | Regression with the L1 penalty. | [8.4](08_regularised_logistic.ipynb) |
# | **leakage** | Something about the held-out rows gets into the fit, so that they no longer test it fairly. | [6.7](06_validation.ipynb) |
# | **learning curve** | A procedure's training or validation error, plotted against the number of training rows. | [6.6](06_validation.ipynb) |
# | **learning rate** | Another name for the step size. | [1.6](01_least_squares.ipynb) |
# | **least absolute deviations** (LAD) | The fit that minimises the absolute loss. It is the likeliest fit under independent Laplace errors of one scale. | [3.7](03_likelihood.ipynb) |
# | **leave-one-out** | Cross-validation in which every fold is a single row. | [6.3](06_validation.ipynb) |
# | **lever** | A point's offset $x_i - \bar x$. The longer it is, the more that point's target turns the least-squares line. | [1.5](01_least_squares.ipynb) |
# | **leverage** | The hat matrix's diagonal entry $H_{ii}$: how far $\hat y_i$ rises when $y_i$ alone rises by one. | [2.5](02_projection.ipynb) |
# | **likelihood** | The probability, or density, of the observed data, read as a function of the parameters. It is not a distribution over them. | [3.1](03_likelihood.ipynb) |
# | **linear** (estimator) | An estimator of the form $Cy$, where the matrix $C$ may depend on $X$ but not on $y$. | [4.3](04_bias_variance.ipynb) |
# | **linear classifier** | A classifier that predicts by the sign of a score $w^\top x + b$, so that its boundary is straight in the features. | [7.4](07_logistic.ipynb) |
# | **linear combination** | A sum of vectors, each multiplied by a number. $Xw$ is a linear combination of the columns of $X$. | [2.1](02_projection.ipynb) |
# | **linear regression** | Predicting a number by $\hat y = Xw$. The model is linear in the weights, and may be curved in the inputs. | [1.2](01_least_squares.ipynb) |
# | **linearly independent** | Of columns: none is a linear combination of the others, so $Xd = 0$ only for $d = 0$. | [2.5](02_projection.ipynb) |
# | **linearly separable** | Of two classes: some $(w, b)$ gives every row a positive signed score. | [8.1](08_regularised_logistic.ipynb) |
# | **log-likelihood** | The natural logarithm $\ell$ of the likelihood. It peaks at the same place, and turns products into sums. | [3.3](03_likelihood.ipynb) |
# | **log-loss** | Minus the logarithm of the probability that a model gave to the true label, summed or averaged over the rows. | [7.3](07_logistic.ipynb) |
# | **log-odds** | The logarithm of the odds, $\log(p/(1 - p))$. It can be any real number. | [7.2](07_logistic.ipynb) |
# | **logistic regression** | The classifier whose log-odds are the score, so that $p = \sigma(w^\top x + b)$. It is fitted by minimising the log-loss. | [7.2](07_logistic.ipynb) |
# | **logit** | Another name for the log-odds. | [7.2](07_logistic.ipynb) |
# | **loss** | A number that says how bad a set of predictions is. To fit is to make it small. | [1.1](01_least_squares.ipynb) |
# | **margin** (Novikoff's) | The least signed score $\gamma$ of separating weights, once $(w, b)$ is scaled to length one. Unlike the geometric margin, it counts $b$ in the length. | [10.5](10_perceptron.ipynb) |
# | **maximum-likelihood estimate** (MLE) | The value of the parameters at which the likelihood is greatest. | [3.1](03_likelihood.ipynb) |
# | **mean squared error** (MSE) | The mean of the squared residuals, $\mathrm{RSS}/n$. | [1.4](01_least_squares.ipynb) |
# | **minibatch** | A random sample of the rows, used for one step of training. | [12.7](12_mlp.ipynb) |
# | **minimum-norm** (solution) | Of all the weights that give the least RSS, the shortest. | [2.6](02_projection.ipynb) |
# | **mistake** | For the perceptron, a point whose signed score is zero or less. | [10.1](10_perceptron.ipynb) |
# | **model** | The set of predictions that a method allows, such as all straight lines. | [1.1](01_least_squares.ipynb) |
# | **multicollinearity** | One column of the data is nearly a linear combination of the others, so that the data hardly fix their separate weights. | [5.1](05_ridge.ipynb) |
# | **multilayer perceptron** (MLP) | A feedforward neural network with an input layer, one or more hidden layers, and an output layer. | [12.3](12_mlp.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"}
# ## N–P
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **nearest mean** | The classifier that gives a row the class whose training rows have the closest mean. | [6.7](06_validation.ipynb) |
# | **negative** (class) | Of two classes, the one that is not positive. Its label is 0 or $-1$. | [7.1](07_logistic.ipynb) |
# | **Newton's method** | Jumping again and again to the bottom of the bowl that matches the loss's slope and curvature: $w \leftarrow w - H^{-1} \nabla L$, where $H$ is the Hessian. | [7.7](07_logistic.ipynb) |
# | **noise** | Another name for the errors $\varepsilon$ in the targets. | [3.6](03_likelihood.ipynb) |
# | **norm** | The length of a vector, $\lVert w \rVert = \sqrt{w^\top w}$. | [2.6](02_projection.ipynb) |
# | **normal equations** | $X^\top X \hat w = X^\top y$. Their solutions are exactly the least-squares weights. | [1.4](01_least_squares.ipynb) |
# | **normal vector** | A vector perpendicular to a boundary. A linear classifier's $w$ is one, and points to the positive side. | [7.4](07_logistic.ipynb) |
# | **normalised** | Having a total, or an area, of 1. | [3.2](03_likelihood.ipynb) |
# | **Novikoff's theorem** | On separable data and from a zero start, the perceptron makes at most $(R/\gamma)^2$ updates. | [10.5](10_perceptron.ipynb) |
# | **odds** | The probability of yes over that of no, $p/(1 - p)$. | [7.2](07_logistic.ipynb) |
# | **odds ratio** | The factor $e^{w_j}$ by which logistic regression multiplies the odds when feature $j$ rises by one, and the others stay fixed. | [7.2](07_logistic.ipynb) |
# | **one-hot** | A label written as a vector, with a 1 for the true class and a 0 for each other class. | [12.4](12_mlp.ipynb) |
# | **optimism** | The amount by which the training MSE falls short of the MSE on fresh targets, on average. For least squares with uncorrelated errors of equal variance it is $2\sigma^2 p/n$. | [6.1](06_validation.ipynb) |
# | **ordinary least squares** (OLS) | Choosing the weights that make the residual sum of squares smallest. | [1.3](01_least_squares.ipynb) |
# | **orthogonal** | Another word for perpendicular. | [2.3](02_projection.ipynb) |
# | **orthonormal** | Of vectors: each has length one, and is perpendicular to all the others. | [2.5](02_projection.ipynb) |
# | **outlier** | A point far from the pattern of the others. | [1.5](01_least_squares.ipynb) |
# | **output layer** | A network's last layer, which has one score for each class. | [12.3](12_mlp.ipynb) |
# | **output unit** | A unit of the output layer: a linear model whose features are the last hidden units' values. | [12.2](12_mlp.ipynb) |
# | **overfitting** | A fit follows the noise of its training set, and so predicts new data badly. It is a fault of variance. | [4.5](04_bias_variance.ipynb) |
# | **overflow** | A result is too large for a float, and becomes infinite. | [7.3](07_logistic.ipynb) |
# | **overlap** | Two classes overlap when they are not linearly separable. | [8.1](08_regularised_logistic.ipynb) |
# | **parameter** | An unknown number in a model, to be estimated from the data. | [3.1](03_likelihood.ipynb) |
# | **penalty** | A charge for large weights that is added to the loss, with a strength $\lambda$. The intercept is exempt. | [5.4](05_ridge.ipynb) |
# | **perceptron** | The linear classifier that is trained by correcting one mistake at a time, until none is left. | [10.3](10_perceptron.ipynb) |
# | **perceptron loss** | Minus the sum of the mistakes' signed scores. It is $\lVert w \rVert$ times their total distance from the boundary. | [10.2](10_perceptron.ipynb) |
# | **perpendicular** | Of two vectors: their dot product is zero. | [2.3](02_projection.ipynb) |
# | **pivot** | The entry by which a step of elimination divides. A tiny one can make the algorithm unstable, even on a harmless problem. | [5.3](05_ridge.ipynb) |
# | **polynomial features** | For degree $d$, all the products of 1 to $d$ inputs, with repeats allowed. | [8.3](08_regularised_logistic.ipynb) |
# | **positive** (class) | Of two classes, the one with the label 1. It is usually the one that we are looking for, however unwelcome. | [7.1](07_logistic.ipynb) |
# | **precision** | The share of the flagged cases that are positive, $\mathrm{TP}/(\mathrm{TP} + \mathrm{FP})$. It is not the accuracy. | [9.3](09_roc.ipynb) |
# | **precision–recall curve** | The precision plotted against the recall, for every threshold. Unlike the ROC curve, it depends on the prevalence. | [9.6](09_roc.ipynb) |
# | **prevalence** | The share $\pi$ of all cases that are positive. | [9.6](09_roc.ipynb) |
# | **primal form** | The perceptron written with the weights $w$ and $b$ themselves, as against the dual form. | [10.6](10_perceptron.ipynb) |
# | **procedure** | Everything that turns training rows into a model, including any scaling or selecting of features. It is what cross-validation judges. | [6.2](06_validation.ipynb) |
# | **projection** | The point of a space that is closest to a given vector. The miss is perpendicular to that space. | [2.2](02_projection.ipynb) |
# | **pull** | The slope of a point's loss, which says how hard that point tugs at the fit. Section 8.4 adds these up into a pull on each weight. | [1.5](01_least_squares.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"}
# ## R–S
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **radius** | In Novikoff's theorem, the length $R$ of the longest of the points $(x_i, 1)$. | [10.5](10_perceptron.ipynb) |
# | **rank** | The largest number of linearly independent columns that can be picked from a matrix. | [2.5](02_projection.ipynb) |
# | **rank-deficient** | Of a matrix: its rank is less than its number of columns. Least squares then has infinitely many solutions, all with the same fitted values. | [2.6](02_projection.ipynb) |
# | **recall** | The share of the positives that are flagged, $\mathrm{TP}/(\mathrm{TP} + \mathrm{FN})$. | [9.3](09_roc.ipynb) |
# | **regression** | Predicting a number. | [0.7](00_start_here.ipynb) |
# | **regularisation** | Adding a preference, such as one for small weights, to steady a fit. | [5.4](05_ridge.ipynb) |
# | **ReLU** | The rectified linear unit: the activation $\max(0, z)$. | [12.2](12_mlp.ipynb) |
# | **residual** | A target minus its prediction, $r_i = y_i - \hat y_i$. | [1.3](01_least_squares.ipynb) |
# | **residual sum of squares** (RSS) | $\sum_i r_i^2 = \lVert y - Xw \rVert^2$. | [1.3](01_least_squares.ipynb) |
# | **ridge path** | The weights of ridge regression, followed as $\lambda$ varies. | [5.5](05_ridge.ipynb) |
# | **ridge regression** | Minimising $\frac12 \mathrm{RSS} + \frac\lambda2 \lVert w \rVert^2$. On centred data, with $\lambda > 0$, the answer is $(X^\top X + \lambda I)^{-1} X^\top y$. | [5.4](05_ridge.ipynb) |
# | **risk** | A fit's expected loss on new data. | [6.4](06_validation.ipynb) |
# | **RMSE** (root mean squared error) | $\sqrt{\mathrm{RSS}/n}$: the size of a typical miss, in the target's units. | [13.2](13_your_data.ipynb) |
# | **ROC curve** | The true positive rate plotted against the false positive rate, as the threshold falls from $+\infty$. It runs from $(0, 0)$ to $(1, 1)$. | [9.4](09_roc.ipynb) |
# | **saturated** | Of a unit: it sits on a flat part of its activation, so that hardly any gradient passes back through it. | [12.4](12_mlp.ipynb) |
# | **scale** | A parameter that sets the width of a density, such as the Laplace density's $b$. | [3.7](03_likelihood.ipynb) |
# | **score** | The weighted sum $s = w^\top x + b$, whose sign picks the class. In chapter 9 it is any number that is meant to be higher for positives. | [7.2](07_logistic.ipynb) |
# | **seed** | The number that fixes a random generator's draws, so that a run can be repeated. | [1.7](01_least_squares.ipynb) |
# | **sensitivity** | Doctors' name for the recall. | [9.3](09_roc.ipynb) |
# | **shape** | The list of an array's lengths, one for each direction. `(4,)` is a plain vector, and `(4, 1)` a column. | [0.2](00_start_here.ipynb) |
# | **sheet** | One of the tables in a spreadsheet's file. | [13.1](13_your_data.ipynb) |
# | **shrinkage factor** | The share $d_j^2/(d_j^2 + \lambda)$ of the least-squares weights that ridge keeps along direction $v_j$. | [5.5](05_ridge.ipynb) |
# | **sigmoid** | The function $\sigma(s) = 1/(1 + e^{-s})$, which turns log-odds into a probability. | [7.2](07_logistic.ipynb) |
# | **signed distance** | $s/\lVert w \rVert$: a point's distance from the boundary, counted as negative on the negative class's side. | [7.4](07_logistic.ipynb) |
# | **signed score** | The score times the label, written as $\pm 1$. It is positive when the point is on its own side of the boundary. | [7.3](07_logistic.ipynb) |
# | **singular** | Of a square matrix: it sends some vector other than zero to zero, and so has no inverse. | [2.5](02_projection.ipynb) |
# | **singular value** | The factor $d_j$ by which $X$ stretches an eigenvector of $X^\top X$ of length one. Its square is the eigenvalue. | [5.2](05_ridge.ipynb) |
# | **singular value decomposition** (SVD) | $X = UDV^\top$, where $U$ and $V$ have orthonormal columns, and the diagonal matrix $D$ holds the singular values. | [5.2](05_ridge.ipynb) |
# | **slack** | The amount $\xi_i$ by which a point's signed score falls short of 1, or zero if it does not. | [11.3](11_svm.ipynb) |
# | **soft-margin** (SVM) | The SVM that allows slack at a price $C$, and so minimises $\frac12 \lVert w \rVert^2$ plus $C$ times the summed hinge loss. | [11.3](11_svm.ipynb) |
# | **softmax** | The function $p_k = e^{s_k}/\sum_j e^{s_j}$, which turns one score for each class into probabilities. | [12.3](12_mlp.ipynb) |
# | **softmax regression** | Logistic regression for any number of classes: softmax of linear scores, with no hidden layer. | [12.7](12_mlp.ipynb) |
# | **span** | Vectors span the set of all their linear combinations. | [2.2](02_projection.ipynb) |
# | **sparse** | Of a model: few of its weights are other than zero. | [8.4](08_regularised_logistic.ipynb) |
# | **specificity** | The share of the negatives that are rightly cleared, $1 - \mathrm{FPR}$. | [9.3](09_roc.ipynb) |
# | **split** | A division of the rows into training rows and held-out rows. | [6.2](06_validation.ipynb) |
# | **standard deviation** (SD) | The square root of the variance. It has the same units as the quantity itself. | [3.5](03_likelihood.ipynb) |
# | **standard error** | The standard deviation of an estimator, over all the data sets that we might have had. | [4.3](04_bias_variance.ipynb) |
# | **standardise** | To subtract a feature's mean and divide by its SD, both learnt from the training rows. | [5.6](05_ridge.ipynb) |
# | **step size** | The number $\eta$ that multiplies the gradient in a step of descent. | [1.6](01_least_squares.ipynb) |
# | **stochastic gradient descent** | Descent in which each step uses the gradient of one row's loss, often a row picked at random. | [10.3](10_perceptron.ipynb) |
# | **stratified** | Of folds: each class is dealt out evenly among them. | [6.7](06_validation.ipynb) |
# | **structural risk minimisation** | Choosing a fit by weighing its empirical risk against its complexity, as a penalty does. | [6.4](06_validation.ipynb) |
# | **subgradient** | The slope of a line that touches a convex function's graph and never rises above it. At a kink it stands in for the gradient. | [11.5](11_svm.ipynb) |
# | **support vector** | A point that holds an SVM's corridor in place. Its signed score is 1 under the hard margin, and at most 1 under the soft. | [11.2](11_svm.ipynb) |
# | **support vector machine** (SVM) | The linear classifier that seeks the widest corridor between two classes. | [11.2](11_svm.ipynb) |

# %% [markdown] slideshow={"slide_type": "skip"}
# ## T–W
#
# | Term | Meaning | Section |
# |:--|:--|:--|
# | **tanh** | The activation $(e^z - e^{-z})/(e^z + e^{-z})$, a smooth step from $-1$ to 1. | [12.2](12_mlp.ipynb) |
# | **target** | The value $y$ that we want to predict for an example. | [0.2](00_start_here.ipynb) |
# | **test set** | Rows that are kept out of every fit and every choice, and used once to say how good the final model is. | [6.2](06_validation.ipynb) |
# | **threshold** | The number $t$ that turns scores into decisions: a case is flagged if its score is $t$ or more. | [9.2](09_roc.ipynb) |
# | **Tikhonov regularisation** | Minimising $\lVert y - Xw \rVert^2 + \lVert \Gamma w \rVert^2$ for a chosen matrix $\Gamma$. On centred data, $\Gamma = \sqrt\lambda\, I$ gives ridge. | [5.4](05_ridge.ipynb) |
# | **trace** | The sum of a square matrix's diagonal. The hat matrix's is $p$. | [6.1](06_validation.ipynb) |
# | **training error** | A fit's error, such as its MSE, on its own training set. It tends to flatter. | [4.5](04_bias_variance.ipynb) |
# | **training set** | The rows to which the weights are fitted. | [4.5](04_bias_variance.ipynb) |
# | **true negative** (TN) | A negative case that is predicted to be negative. | [9.2](09_roc.ipynb) |
# | **true positive** (TP) | A positive case that is predicted to be positive. | [9.2](09_roc.ipynb) |
# | **true positive rate** (TPR) | Another name for the recall. | [9.3](09_roc.ipynb) |
# | **unbiased** | Of an estimator: its bias is zero, whatever the truth is. | [4.2](04_bias_variance.ipynb) |
# | **uncorrelated** | Of two errors of mean zero: their product averages zero. This is weaker than being independent. | [3.6](03_likelihood.ipynb) |
# | **underfitting** | A model is too stiff to follow the truth. It is a fault of bias, and more data do not cure it. | [4.5](04_bias_variance.ipynb) |
# | **underflow** | A result is too near zero for a float, and is rounded to 0. | [3.4](03_likelihood.ipynb) |
# | **unit** | The building block of a network. It forms a weighted sum, and puts out the activation of that. | [12.2](12_mlp.ipynb) |
# | **unstable** | Of an algorithm: its own rounding does far more harm than the problem's sensitivity explains. | [5.3](05_ridge.ipynb) |
# | **update** | The perceptron's step on a mistake: add $\eta y_i x_i$ to $w$, and $\eta y_i$ to $b$. | [10.3](10_perceptron.ipynb) |
# | **upstream gradient** | The derivatives of the loss with respect to a layer's weighted sums, $G = \partial L/\partial Z$, passed back from the layers after it. | [12.5](12_mlp.ipynb) |
# | **validation curve** | The validation error, plotted against a hyperparameter. | [6.4](06_validation.ipynb) |
# | **validation set** | Rows that are kept out of the fit, and used to choose between models. | [6.2](06_validation.ipynb) |
# | **variance** | The average squared distance of a random quantity from its mean. For an estimator, the average is over data sets. | [3.5](03_likelihood.ipynb) |
# | **variance inflation factor** | The factor by which correlation between features multiplies a least-squares weight's variance. For two features it is $1/(1 - \rho^2)$. | [5.2](05_ridge.ipynb) |
# | **weight** | A number that multiplies a feature in a model, and that the fit chooses. | [1.2](01_least_squares.ipynb) |
# | **weight decay** | Another name for the L2 penalty, under which each step of descent multiplies $w$ by $1 - \eta\lambda$ before following the data. | [8.2](08_regularised_logistic.ipynb) |
# | **weighted least squares** | Minimising $\sum_i t_i r_i^2$, with a fixed trust $t_i$ in each point. The best trust is one over the variance of that point's error. | [4.4](04_bias_variance.ipynb) |
# | **well-posed** | Of a problem: its answer exists, is unique, and depends continuously on the data. | [5.3](05_ridge.ipynb) |
# | **width** (of a layer) | Its number of units. | [12.3](12_mlp.ipynb) |
# | **width at half height** | The length of the range of $\theta$ whose likelihood is at least half the peak's. It shrinks about as $1/\sqrt n$. | [3.4](03_likelihood.ipynb) |
# | **won** (pair) | A positive and a negative, of which the positive has the higher score. The pair is lost if it has the lower, and otherwise tied. | [9.5](09_roc.ipynb) |
