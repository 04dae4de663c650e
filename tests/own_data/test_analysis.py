"""The scores agree with scikit-learn's, and the lines shown to the student give the same."""

import re

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics as oracle
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression, Ridge
from sklearn.model_selection import cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course_lib import validation
from course_lib.own_data import analysis, report, script
from course_lib.own_data.source import Source

close = np.testing.assert_allclose


def test_every_error_agrees_with_a_pipeline_that_scales_inside_the_folds(table, choose):
    result = analysis.analyse(choose(table))
    X, y, rest = result.choice.X, result.choice.y, result.rows
    test, lam = np.setdiff1d(np.arange(60), rest), result.lams[25]
    errors = np.array(list(vars(result.errors).values()))
    for model, ours in [
        (DummyRegressor(), list(vars(result.baseline).values())),
        (LinearRegression(), errors[:, 0]),
        (make_pipeline(StandardScaler(), Ridge(lam)), errors[:, 26]),
    ]:
        held_out = cross_val_predict(model, X[rest], y[rest], cv=validation.k_fold(48))
        fitted = model.fit(X[rest], y[rest]).predict(X)
        pairs = [(y[rest], fitted[rest]), (y[rest], held_out), (y[test], fitted[test])]
        close(ours, [oracle.root_mean_squared_error(*pair) for pair in pairs])
    close(result.path[26], model.fit(X, y)[-1].coef_)
    close(result.least_squares.coef, LinearRegression().fit(X, y).coef_)


def test_the_test_rows_have_no_say_in_lambda(table, choose):
    before = analysis.analyse(choose(table))
    table.loc[~table.index.isin(before.rows), ["a", "y"]] *= 50
    after = analysis.analyse(choose(table))
    close(after.errors.validation, before.errors.validation)
    assert after.errors.test[0] > 10 * before.errors.test[0]


def test_the_probabilities_are_held_out(table, choose):
    result = analysis.analyse(choose(table, "kind"))
    X, y = result.choice.X, result.choice.y
    model = make_pipeline(StandardScaler(), LogisticRegression(tol=1e-10))
    p = cross_val_predict(model, X, y, cv=validation.stratified(y), method="predict_proba")[:, 1]
    close(result.held_out, p, atol=1e-6)
    close(result.weights, model.fit(X, y)[-1].coef_[0], atol=1e-6)
    for ours, q in [(result.marks, p), (result.baseline, np.full(60, y.mean()))]:
        scores = oracle.roc_auc_score(y, q), oracle.accuracy_score(y, q >= 0.5)
        close(list(vars(ours).values()), [*scores, oracle.log_loss(y, q)], atol=1e-6)


def test_more_noise_features_than_rows_fit_perfectly_and_score_badly(choose):
    noise = pd.DataFrame(np.random.default_rng(1).normal(size=(60, 150))).rename(columns=str)
    number = analysis.analyse(choose(noise, "0"))
    assert number.errors.training[0] < 1e-9
    assert number.errors.validation[0] > number.baseline.validation
    assert "their rank is only 60" in report.weights(number)
    # One AUC from sixty rows is rough, so take the mean over many ways to label them.
    labellings = np.random.default_rng(2).integers(2, size=(20, 60))
    aucs = [analysis.analyse(choose(noise.assign(kind=y), "kind")).marks.auc for y in labellings]
    assert np.mean(aucs) == pytest.approx(0.5, abs=0.07)


@pytest.mark.parametrize("target", ["y", "kind"])
def test_progress_rises_to_one(table, choose, target):
    shares = []
    analysis.analyse(choose(table, target), shares.append)
    assert len(shares) > 5 and shares == sorted(set(shares)) and shares[-1] == 1


def assert_the_script_repeats(source, chosen, capsys):
    ran, result = {}, analysis.analyse(chosen)
    exec(script.write(source, chosen), ran)
    np.testing.assert_array_equal(ran["X"], chosen.X)
    np.testing.assert_array_equal(ran["y"], chosen.y)
    if chosen.labels:
        counts = [ran["counts"].tp, ran["counts"].fp, ran["counts"].fn, ran["counts"].tn]
        shown = [result.marks.auc, *counts, result.baseline.accuracy, result.marks.accuracy]
    else:
        close(ran["validated"], result.errors.validation)
        tested, lam = result.errors.test[[0, 1 + result.best]], result.lams[result.best]
        shown = [result.baseline.test, *tested, lam, *result.least_squares.coef]
    printed = re.findall(r"-?\d+\.?\d*(?:e[-+]\d+)?", capsys.readouterr().out)
    close(list(map(float, printed)), shown, rtol=1e-7, atol=1e-8)


@pytest.mark.parametrize("route", ["number", "classes"])
def test_the_script_repeats_the_example(route, capsys):
    assert_the_script_repeats(Source("penguins", bundled=True), analysis.example(route), capsys)


@pytest.mark.parametrize("positive", [None, "it's 好", 'say "no"'])
def test_the_script_repeats_an_awkward_file(table, choose, tmp_path, capsys, positive):
    table["kind"] = np.where(table["kind"] == "ill", "it's 好", 'say "no"')
    table.loc[3, "a"], table.loc[5, "b"], table.loc[7, "kind"] = np.nan, np.inf, None
    table["same"] = table["a"]
    for k in range(8):
        table[f"C:\\new 'long' \"name\", {{{k}}}"] = np.sin(table["y"] * (k + 5))
    table = table.rename(columns={"a": "<b>$x$", "b": "身高"})
    path = tmp_path / "it's 数据.csv"
    path.write_text("标题\n" + table.to_csv(index=False, sep=";", decimal=","), "gb18030")
    source = Source(str(path), overrides={"encoding": "gb18030", "header": 2, "decimal": ","})
    chosen = choose(source.read(), "kind" if positive else "y", positive=positive)
    assert chosen.infinite and chosen.features[:2] == ["<b>$x$", "身高"]
    assert "encoding='gb18030', header=2, decimal=','" in script.write(source, chosen)
    assert_the_script_repeats(source, chosen, capsys)
