"""Distils a stand-in for the default model, for machines that cannot download it.

    pip install 'model2vec[distill]'
    python bench/distil_model.py FOLDER
    DOWSE_MODEL=FOLDER dowse search "..."

It has the default's format and width, but was not trained on code: name it beside any figure.
"""

import argparse

from model2vec.distill import distill

parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
parser.add_argument("folder", help="where to save the model")
folder = parser.parse_args().folder

distill("sentence-transformers/all-MiniLM-L6-v2", pca_dims=256).save_pretrained(folder)
